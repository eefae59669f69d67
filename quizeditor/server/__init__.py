"""The game server: tables, uploads, and the pages of the leader and the players."""

import os
import sys

if sys.platform == "win32":
    # aiohttp would send files by TransmitFile, of which a desktop Windows runs two at a time: two
    # slow phones would hold up every other page. It reads this when it is first imported.
    os.environ["AIOHTTP_NOSENDFILE"] = "1"
