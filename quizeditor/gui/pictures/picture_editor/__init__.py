"""The dialog in which a picture is cropped, turned, covered and drawn on."""
