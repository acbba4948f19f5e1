"""What the commands print once the server is ready."""

from io import StringIO

import segno

from roomlight.deployments.access.keys import LONGEST_TOKEN, Caller
from roomlight.deployments.access.policy import Policy


def _demo_token(policy: Policy) -> str:
    return Caller(policy.api_keys[0]).token("demo", LONGEST_TOKEN)


def for_server(url: str, policy: Policy) -> str:
    """It holds no token, because it often ends up in a log."""
    ready = f"roomlight is ready at {url} (API reference: {url}/docs)"
    if not policy.api_keys:
        return ready
    return (
        f"{ready}\nTo open the demo, make a token and go to {url}/#token=TOKEN\n"
        f'  curl -X POST -H "Authorization: Bearer $KEY" {url}/v1/tokens'
    )


def for_demo(url: str, policy: Policy) -> str:
    link, credential = url, ""
    if policy.api_keys:
        link, credential = f"{url}/#token={_demo_token(policy)}", ' -H "Authorization: Bearer $KEY"'
    return (
        f"\nThe demo is ready at {link}\n\n"
        f"  curl -o room.jpg {url}/demo/sample.jpg\n"
        f"  curl{credential} -F photo=@room.jpg {url}/v1/estimate\n\n"
        "Ctrl-C stops it."
    )


def for_phone(url: str, policy: Policy) -> str:
    link, code = f"{url}/#token={_demo_token(policy)}", StringIO()
    segno.make_qr(link, error="l").terminal(code, compact=True)
    return (
        f"\n{code.getvalue()}\nThe demo is ready at {link}\n\n"
        "Scan the code with a phone on the same network. Its browser will warn that the certificate is this\n"
        "server's own: choose to go on. Anyone with the link can use the server for a day. Ctrl-C stops it."
    )
