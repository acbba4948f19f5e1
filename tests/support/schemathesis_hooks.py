"""Lets schemathesis write msgpack, and get past the checks on ids and photos."""

import os

import msgpack
import schemathesis

from scenes import saved, shot


@schemathesis.serializer("application/msgpack")
def pack(_, value):
    return msgpack.packb(value, default=str, unicode_errors="replace")


@schemathesis.hook
def before_call(_, case, kwargs):
    if "id" in (case.path_parameters or {}) and case.method.upper() != "DELETE":
        case.path_parameters["id"] = os.environ[case.path.split("/")[2].upper()]
    if isinstance(case.body, dict) and "photo" in case.body:
        case.body["photo"] = saved(shot(size=(6, 8))[0])
