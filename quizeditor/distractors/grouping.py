"""Divides a list into groups of nearly equal size, in which no two members clash."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Member = TypeVar("Member")
Clash = Callable[[Member, Member], bool]

# How many members, or groups, are tried for one place. That keeps the work linear.
_REACH = 40


def groups_of(members: Sequence[Member], size: int, clash: Clash[Member]) -> Iterator[list[Member]]:
    """Eleven make 4 + 4 + 3. Neighbours stay together. One that fits nowhere is left alone.

    A group may still change after it was yielded, until the last one has been.
    """
    waiting, recent = deque(members), deque[list[Member]](maxlen=_REACH)
    while waiting:
        wanted = math.ceil(len(waiting) / math.ceil(len(waiting) / size))
        group, passed = [waiting.popleft()], list[Member]()
        while waiting and len(group) < wanted and len(passed) < _REACH:
            member = waiting.popleft()
            (group if _fits(member, group, clash) else passed).append(member)
        waiting.extendleft(reversed(passed))
        if len(group) > 1 or not _find_company(group, recent, size, clash):
            recent.append(group)
            yield group


def _fits(member: Member, group: Sequence[Member], clash: Clash[Member]) -> bool:
    return not any(clash(member, other) for other in group)


def _find_company(
    single: list[Member], groups: Sequence[list[Member]], size: int, clash: Clash[Member]
) -> bool:
    """True if it has joined an earlier group. Otherwise one of theirs may have joined it."""
    for group in reversed(groups):
        if len(group) < size and _fits(single[0], group, clash):
            group += single
            return True
    for group in reversed(groups):
        while len(group) > len(single) + 1:
            at = next((at for at, each in enumerate(group) if _fits(each, single, clash)), None)
            if at is None:
                break
            single.append(group.pop(at))
    return False
