"""`roomlight bench`: speed, and the accuracy of live lighting, beside another checkout."""
