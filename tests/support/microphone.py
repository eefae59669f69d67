"""A stand-in for a microphone, which a test speaks into."""

from array import array

import numpy as np

from quizeditor.media.sounds.recording import RATE


class Microphone:
    """In place of miniaudio's CaptureDevice."""

    callback_generator = None

    def __call__(self, **_settings):
        return self

    def start(self, generator):
        self.callback_generator = generator

    def close(self):
        self.callback_generator = None

    def hear(self, seconds, pitch=0, loudness=3000):
        """In a room with some noise."""
        times = np.arange(round(seconds * RATE)) / RATE
        noise = np.random.default_rng(0).normal(0, 8, len(times))
        samples = loudness * np.sin(2 * np.pi * pitch * times) + noise
        self.callback_generator.send(array("h", samples.astype(np.int16).tobytes()))
