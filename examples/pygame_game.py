"""A round against a bot, played by clicks. The right button takes back a half-chosen move.

pip install pygame-ce resvg-py
python examples/pygame_game.py --bot casual --lang zh
"""

from __future__ import annotations

import argparse
import io
from functools import lru_cache

import pygame
import resvg_py

import notation
from apsaras_core import Cell, Color, Move, State, new_round, search
from notation import Picker, PickerOption, draw

YOU = Color.RED
BOARD = 600  # its width and height in pixels; the panel is to its right, and the text below
WINDOW = 900, 720
PAPER, INK, GREEN = "#e9d9b8", "#2b2118", "#1d7a52"
FONTS = "notosanscjksc,microsoftyahei,pingfangsc,simhei,sans"


@lru_cache(maxsize=256)
def image(drawing: draw.Drawing, size: int) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(resvg_py.svg_to_bytes(svg_string=drawing.svg(size=size))))


class Game:
    def __init__(self, state: State, bot: search.Bot, lang: notation.Language) -> None:
        self.state, self.bot, self.lang = state, bot, lang
        self.picker = Picker(state.view(YOU))
        self.told: list[str] = []
        self.font = pygame.font.SysFont(FONTS, 17)

    def play(self, move: Move) -> None:
        self.told = [*self.told[-1:], notation.describe(move.public(), self.state, self.lang)]
        self.state = self.state.play(move)
        self.picker = Picker(self.state.view(YOU), None if self.state.mover is YOU else ())

    def squares(self) -> dict[Cell, pygame.Rect]:
        """Where each cell is on the screen."""
        frame = notation.Frame.around(self.state, margin=1)
        count = max(frame.columns, frame.rows, 5)
        size, first = BOARD // count, frame.first - ((count - frame.columns) // 2, (count - frame.rows) // 2)
        places = [(x, y) for x in range(count) for y in range(count)]
        return {first + Cell(x, y): pygame.Rect(x * size, y * size, size, size) for x, y in places}

    def buttons(self) -> dict[PickerOption, pygame.Rect]:
        """The options that a click on the board cannot tell apart."""
        picker = self.picker
        options = [
            each for each in picker.options if not each.cell or picker.options_at(each.cell) != (each,)
        ]
        return {each: pygame.Rect(BOARD + 20, 300 + 48 * row, 260, 40) for row, each in enumerate(options)}

    def click(self, point: tuple[int, int]) -> None:
        chosen = [option for option, box in self.buttons().items() if box.collidepoint(point)]
        for cell in (cell for cell, box in self.squares().items() if box.collidepoint(point)):
            chosen += self.picker.options_at(cell)
            self.told = (
                [self.picker.why_not(cell, self.lang)] if self.picker.stage and not chosen else self.told
            )
        if len(chosen) == 1:
            self.picker = self.picker.choose(chosen[0])
        if self.picker.move:
            self.play(self.picker.move)

    def show(self, screen: pygame.Surface) -> None:
        view, squares, lang = self.picker.position, self.squares(), self.lang
        screen.fill(PAPER)
        for name, cell in self.picker.cells.items():
            card = draw.card(view.apsara(name), revealed=view.is_over, lang=lang)
            screen.blit(image(card, squares[cell].width), squares[cell])
        for cell in {option.cell for option in self.picker.options if option.cell}:
            pygame.draw.rect(screen, GREEN, squares[cell], width=4, border_radius=12)
        screen.blit(image(draw.wheel(view, lang=lang), 260), (BOARD + 20, 20))
        for option, box in self.buttons().items():
            label = self.font.render(option.label(lang), True, "white")
            screen.blit(label, label.get_rect(center=screen.fill(GREEN, box).center))
        lines = [*self.told, self.picker.prompt(lang) or notation.word(view, lang)]
        screen.blit(self.font.render("\n".join(lines), True, INK, None, WINDOW[0] - 40), (20, BOARD + 10))
        pygame.display.flip()


def run(game: Game, screen: pygame.Surface) -> None:
    while True:
        game.show(screen)
        if game.state.mover is not YOU and not game.state.is_over:
            game.play(game.bot.choose(game.state.view(YOU.opponent)))
        elif (event := pygame.event.wait()).type == pygame.QUIT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            game.click(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            game.picker = game.picker.back()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--bot", choices=search.BOTS, default="casual")
    parser.add_argument("--seed", type=int, help="fix the deal and the bot")
    parser.add_argument("--lang", choices=notation.LANGUAGES, default="en")
    given = parser.parse_args()
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("飞天 Flying Apsaras")
    game = Game(new_round(seed=given.seed), search.bot(given.bot, given.seed), given.lang)
    run(game, pygame.display.set_mode(WINDOW))
