"""quizeditor --check-upload FOLDER: internal. The server starts it for each upload."""

import json
import signal
import sys
import warnings
from argparse import Namespace
from pathlib import Path

from quizeditor.cli.terminal import Status
from quizeditor.server.checking import check_upload


def run(arguments: Namespace) -> Status:
    # Ctrl+C reaches every process of the terminal. The server ends this one itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.filterwarnings("ignore", "Duplicate name")  # The reader reports it.
    json.dump(check_upload(Path(arguments.folder)), sys.stdout)
    return Status.DONE
