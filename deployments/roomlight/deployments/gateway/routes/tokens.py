"""Tokens for apps, so that no key ships in one."""

import secrets

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from roomlight.deployments.access.keys import LONGEST_TOKEN
from roomlight.deployments.gateway.resources import Who

router = APIRouter(tags=["Tokens"])


class TokenRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    user: str | None = Field(
        None, min_length=1, max_length=128, description="Your name for them; by default, a new one"
    )
    ttl: int = Field(900, ge=1, le=LONGEST_TOKEN, description="Seconds")


class Token(BaseModel):
    token: str
    user: str = Field(description="A later token for the same user opens the same sessions")
    expires_in: int


@router.post("/v1/tokens", status_code=201)
async def create_token(caller: Who, response: Response, asked: TokenRequest | None = None) -> Token:
    """Call this from your own server, with a key. The token opens only its user's sessions, and rooms by their ids."""
    asked = asked or TokenRequest.model_validate({})
    user = asked.user or secrets.token_urlsafe(12)
    response.headers["Cache-Control"] = "no-store"
    return Token(token=caller.token(user, asked.ttl), user=user, expires_in=asked.ttl)
