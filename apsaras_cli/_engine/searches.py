"""Requests that search. Each sees only what the player to move may know."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Goal, View, search

from .._json_lines import Json
from .._solutions import flaw_phrase, move_texts, solution_json
from .display import goal_json
from .request import Request, blamed_on

_PROOF_SECONDS = 10  # unlike the other searches, a proof has no limit of its own


def choose(request: Request) -> Json:
    position, bot = request.position(), search.bot(request.one_of("bot", search.BOTS), request.seed)
    with blamed_on("position"):
        move = bot.choose(position.view(position.mover), seconds=request.seconds)
    return {"move": notation.format_move(move, position)}


def analyse(request: Request) -> Json:
    position = request.position()
    view = position.view(position.mover)
    with blamed_on("position"):
        analysis = search.analyse(view, seconds=request.seconds)
    candidates = [
        {
            "move": notation.format_move(each.move, view),
            "chance": each.chance,
            "line": move_texts(view, each.line),
            "wins_in": each.wins_in,
            "unsafe_in": each.unsafe_in,
        }
        for each in analysis.candidates
    ]
    return {
        "candidates": candidates,
        "depth": analysis.depth,
        "turns": analysis.turns,
        "stopped": analysis.stopped,
    }


def _puzzle(request: Request) -> tuple[View, Goal, float]:
    position, goal, seconds = request.position(), request.goal, request.seconds
    with blamed_on("goal"):
        return goal.solver_view(position), goal, _PROOF_SECONDS if seconds is None else seconds


def _finding_json(finding: search.Flaw | search.Miss, message: str, start: View) -> Json:
    return {"code": finding.code, "message": message, "line": move_texts(start, finding.line)}


def solve(request: Request) -> Json:
    start, goal, seconds = _puzzle(request)
    solution = search.solve(start, goal, seconds, line=request.line(start), grade=True)
    flaws = [
        _finding_json(flaw, flaw_phrase(start, goal, flaw).text(request.lang), start)
        for flaw in solution.flaws
    ]
    line = move_texts(start, solution.line)
    return solution_json(start, solution) | {"line": line, "flaws": flaws, "stopped": solution.stopped}


def judge(request: Request) -> Json:
    start, goal, seconds = _puzzle(request)
    move, lang = request.move(start), request.lang
    verdict, after = search.judge(start, goal, move, seconds), start.play(move)
    defence, miss = verdict.defence, verdict.miss
    goes_on = verdict.meets_goal and not verdict.solved
    return {
        "meets_goal": verdict.meets_goal,
        "solved": verdict.solved,
        "miss": miss and _finding_json(miss, miss.text(lang), start),
        "defence": defence and notation.format_move(defence, after),
        "position": notation.to_json(after.play(defence) if defence else after),
        "goal": goal_json(attrs.evolve(goal, turns=goal.turns - 1), lang) if goes_on else None,
        "stopped": verdict.stopped,
    }
