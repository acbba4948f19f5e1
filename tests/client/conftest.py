import os
import shutil
import subprocess
from pathlib import Path

import pytest

from serving import need

PACKAGE = Path(__file__).parents[2] / "client_sdk/typescript"


@pytest.fixture(scope="session")
def node():
    need(
        shutil.which("node") and (PACKAGE / "node_modules").is_dir(), "Node.js 26, and `npm ci` in the client's folder"
    )
    subprocess.run(["npm", "run", "--silent", "build"], cwd=PACKAGE, check=True)

    def run(name, **variables):
        command = ["node", "--test-reporter=spec", f"test/{name}.test.js"]
        done = subprocess.run(command, cwd=PACKAGE, env=os.environ | variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        print(done.stdout)

    return run


@pytest.fixture
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    need(path, "Chromium, on PATH or in CHROMIUM")
    return path
