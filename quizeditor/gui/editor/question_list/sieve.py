"""Which questions a filter leaves out."""

from collections.abc import Collection

from quizeditor.model.chunks import Chunk, Chunks


class Sieve:
    """It hides by id, so a question that is edited or added stays in sight."""

    def __init__(self, *, is_filtering: bool = False) -> None:
        self.is_filtering = is_filtering
        self.hidden: set[int] = set()
        self._shown: dict[Chunk, Chunk] = {}

    def hide(self, chunk: Chunk, ids: Collection[int]) -> None:
        """`ids` are of questions in `chunk`."""
        self.hidden.update(ids)
        self._shown[chunk] = chunk.without(self.hidden)

    def reveal(self, ids: Collection[int]) -> bool:
        """Tells whether any of them was hidden."""
        if found := self.hidden.intersection(ids) if self.hidden else None:
            self.hidden -= found
            kept = (each for each in self._shown if each.offsets.keys().isdisjoint(found))
            self._shown = {chunk: self._shown[chunk] for chunk in kept}
        return bool(found)

    def shown(self, questions: Chunks) -> Chunks:
        if not self.hidden:
            return questions
        known = self._shown
        self._shown = {
            each: known.get(each) or each.without(self.hidden) for each in questions.chunks
        }
        return Chunks(self._shown.values())
