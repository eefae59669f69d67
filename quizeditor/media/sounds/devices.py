"""The sound systems through which we play and record."""

import miniaudio

# The library falls back on a device that plays and hears nothing, and would seem to work.
BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
