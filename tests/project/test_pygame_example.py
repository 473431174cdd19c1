"""The graphical example, on SDL's dummy screen."""

import random
import runpy
import sys

import pygame
import pytest

import notation
from apsaras_core import Color, new_round, search
from examples import pygame_game
from tests.support.cases import ROOT


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.init()
    yield pygame.display.set_mode(pygame_game.WINDOW)
    pygame.quit()


def click(point, button=pygame.BUTTON_LEFT):
    return pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=button)


def play(game, screen, monkeypatch, events):
    monkeypatch.setattr(pygame.event, "wait", lambda: next(events, pygame.event.Event(pygame.QUIT)))
    pygame_game.run(game, screen)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "zh")])
def test_a_whole_round_is_played_by_clicking_on_what_is_green(screen, monkeypatch, seed, lang):
    game, chance = (
        pygame_game.Game(new_round(seed=seed), search.bot("greedy", seed), lang),
        random.Random(seed),
    )

    def clicks():
        while not game.state.is_over:
            boxes = [*game.buttons().values(), *game.squares().values()]
            green = [box for box in boxes if screen.get_at(box.midtop) == pygame.Color(pygame_game.GREEN)]
            before = game.picker
            assert len(green) >= len(before.options)
            assert before.position == game.state.view(Color.RED)
            yield click(chance.choice(green).center)

    play(game, screen, monkeypatch, clicks())
    assert game.state.outcome
    assert game.picker.position == game.state


def test_a_wrong_click_is_explained_and_the_right_button_goes_back(screen, monkeypatch):
    game = pygame_game.Game(new_round(seed=1), search.bot("greedy", 1), "en")
    button, corner = next(iter(game.buttons().values())).center, (1, 1)
    play(game, screen, monkeypatch, iter([click(button), click(button), click(corner)]))
    assert (game.picker.stage, game.told) == ("cell", ["The first card goes on the cell (0, 0)."])
    play(game, screen, monkeypatch, iter([click(corner, pygame.BUTTON_RIGHT)] * 3))
    assert game.picker == notation.Picker(game.state.view(Color.RED))


def test_it_starts_from_the_command_line_and_closes(screen, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pygame_game.py", "--lang", "zh", "--seed", "3"])
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    game = runpy.run_path(str(ROOT / "examples" / "pygame_game.py"), run_name="__main__")["game"]
    assert (game.state, game.lang) == (new_round(seed=3), "zh")
