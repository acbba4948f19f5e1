"""Which web pages on other origins may call the API. By default, none."""

import os

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware


def allow_origins(app: FastAPI) -> None:
    origins = [each.rstrip("/") for each in os.environ.get("ROOMLIGHT_CORS_ORIGINS", "").replace(",", " ").split()]
    if origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["If-None-Match"],
            expose_headers=["ETag", "Retry-After", "Roomlight-Cache"],
        )
