"""The Ray Serve application: gateway, model deployments and the Redis store."""
