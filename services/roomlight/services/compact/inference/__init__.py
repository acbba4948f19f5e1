"""The compact family's models: what goes into each network and what its answer means. Nothing here imports torch."""
