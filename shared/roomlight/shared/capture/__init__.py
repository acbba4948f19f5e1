"""What a device gives, and the view that it becomes."""
