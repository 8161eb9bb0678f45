"""The coach: it judges each choice by what the player could see, and reports luck apart."""

from game.advice.coach.answers import Answer, answer_to
from game.advice.coach.choices import Choice, Judgement, judge_move
from game.advice.coach.explaining import Explanation, explained
from game.advice.coach.report import Point, Report, grade_game
from game.advice.coach.scale import Grade

__all__ = [
    "Answer",
    "Choice",
    "Explanation",
    "Grade",
    "Judgement",
    "Point",
    "Report",
    "answer_to",
    "explained",
    "grade_game",
    "judge_move",
]
