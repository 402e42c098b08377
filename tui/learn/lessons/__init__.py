"""The lessons, in the order in which they are offered."""

from tui.learn.lessons.bluffs import BLUFFS_LESSON
from tui.learn.lessons.classic import CLASSIC_LESSON
from tui.learn.lessons.flip import FLIP_LESSON
from tui.learn.lessons.korbo import KORBO_LESSON
from tui.learn.lessons.no_mercy import NO_MERCY_LESSON

LESSONS = CLASSIC_LESSON, BLUFFS_LESSON, KORBO_LESSON, NO_MERCY_LESSON, FLIP_LESSON
