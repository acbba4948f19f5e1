"""The HTTP API. It knows nothing of Ray: it is given a store, and something that answers with light."""

from roomlight.deployments.gateway.app import create_app
from roomlight.deployments.gateway.resources import Resources

__all__ = ["Resources", "create_app"]
