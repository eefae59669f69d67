"""JPEG's arithmetic coding (ITU-T T.81, annexes D and F.1.4), which no library of ours writes."""

from collections import defaultdict

# Table D.3: the estimate, the next state after the less and after the more probable symbol,
# and "!" where the less probable one becomes the more probable.
_TABLE = """
5a1d,1,1! 2586,14,2 1114,16,3 80b,18,4 3d8,20,5 1da,23,6 e5,25,7 6f,28,8 36,30,9 1a,33,10 d,35,11
6,9,12 3,10,13 1,12,13 5a7f,15,15! 3f25,36,16 2cf2,38,17 207c,39,18 17b9,40,19 1182,42,20 cef,43,21
9a1,45,22 72f,46,23 55c,48,24 406,49,25 303,51,26 240,52,27 1b1,54,28 144,56,29 f5,57,30 b7,59,31
8a,60,32 68,62,33 4e,63,34 3b,32,35 2c,33,9 5ae1,37,37! 484c,64,38 3a0d,65,39 2ef1,67,40 261f,68,41
1f33,69,42 19a8,70,43 1518,72,44 1177,73,45 e74,74,46 bfb,75,47 9f8,77,48 861,78,49 706,79,50
5cd,48,51 4de,50,52 40f,50,53 363,51,54 2d4,52,55 25c,53,56 1f8,54,57 1a4,55,58 160,56,59 125,57,60
f6,58,61 cb,59,62 ab,61,63 8f,61,32 5b12,65,65! 4d04,80,66 412c,81,67 37d8,82,68 2fe8,83,69
293c,84,70 2379,86,71 1edf,87,72 1aa9,87,73 174e,72,74 1424,72,75 119c,74,76 f6b,74,77 d51,75,78
bb6,77,79 a40,77,48 5832,80,81! 4d1c,88,82 438e,89,83 3bdd,90,84 34ee,91,85 2eae,92,86 299a,93,87
2516,86,71 5570,88,89! 4ca9,95,90 44d9,96,91 3e22,97,92 3824,99,93 32b4,99,94 2e17,93,86 56a8,95,96!
4f46,101,97 47e5,102,98 41cf,103,99 3c3d,104,100 375e,99,93 5231,105,102 4c0f,106,103 4639,107,104
415e,103,99 5627,105,106! 50e7,108,107 4b85,109,103 5597,110,109 504f,111,107 5a10,110,111!
5522,112,109 59eb,112,111!
"""
_STATES = [
    (int(estimate, 16), int(less), int(more.rstrip("!")), more.endswith("!"))
    for estimate, less, more in (row.split(",") for row in _TABLE.split())
]


class ArithmeticCoder:
    """Codes one restart interval. The code is one long number, so carries need no care."""

    def __init__(self) -> None:
        self._low, self._range, self._bits = 0, 0x10000, 16
        self._contexts = defaultdict(lambda: (0, False))
        self._last_class = defaultdict(int)

    def difference(self, component: int, value: int) -> None:
        context = "dc", self._last_class[component]
        self._decide((context, "zero"), value != 0)
        if value:
            self._decide((context, "sign"), value < 0)
            self._magnitude(abs(value) - 1, [(context, value < 0)], "dc")
        self._last_class[component] = value and (1 if abs(value) <= 2 else 2) * (
            value // abs(value)
        )

    def band(self, values: list[int], first: int) -> None:
        is_after_zero = False
        for at, value in enumerate(values):
            place = first + at
            if not is_after_zero:
                self._decide((place, "end"), not any(values[at:]))
                if not any(values[at:]):
                    return
            self._decide((place, "zero"), value != 0)
            is_after_zero = value == 0
            if value:
                self._decide(None, value < 0)
                self._magnitude(abs(value) - 1, [(place, "size")] * 2, place <= 5)

    def finish(self) -> bytes:
        spare = -self._bits % 8
        return (self._low << spare).to_bytes((self._bits + spare) // 8)

    def _magnitude(self, value: int, own_contexts: list, family) -> None:
        size = value.bit_length()
        for step in range(size + 1):
            is_own = step < len(own_contexts)
            self._decide(own_contexts[step] if is_own else (family, "size", step), step < size)
        for bit in reversed(range(size - 1)):
            self._decide((family, "bits", size), bool(value >> bit & 1))

    def _decide(self, context, decision: bool) -> None:
        """A context of None does not learn."""
        state, likely = self._contexts[context]
        estimate, after_less, after_more, switches = _STATES[state]
        self._range -= estimate
        if decision == likely and self._range >= 0x8000:
            return
        if (decision == likely) == (self._range < estimate):
            self._low, self._range = self._low + self._range, estimate
        if context is not None:
            is_likely = decision == likely
            self._contexts[context] = (
                (after_more, likely) if is_likely else (after_less, likely ^ switches)
            )
        while self._range < 0x8000:
            self._low, self._range, self._bits = self._low << 1, self._range << 1, self._bits + 1
