"""`roomlight bench`, and the synthetic rooms and the server launcher that the load tests share with it."""
