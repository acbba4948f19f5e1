"""The models and the pipeline that joins them. Nothing here knows of Ray or HTTP."""
