"""A stand-in for a browser tab, for testing the editors through their routes."""

import notation
import replay_viewer

TEXTS = ["", "赵", 'a "b" \\', "} { ) [Red", "\n[Event", "<b>\x1b\x00", "// #", "“x”【", "乙"]


class Tab:
    """Keeps a draft and sends actions, as a browser tab does."""

    def __init__(self, kind, client=None, **form):
        self.kind, self.client, self.page = (
            kind,
            client or replay_viewer.create_app().test_client(),
            {"draft": ""},
        )
        self.do("begin", **form)

    def post(self, action):
        while True:
            answer = self.client.post(f"/_/{self.kind}", json={"draft": self.page["draft"], "action": action})
            if answer.status_code != 202:
                return answer

    def do(self, do, **details):
        answer = self.post({"do": do, **details})
        assert answer.status_code == 200, answer.json
        self.page = answer.json
        return self.do(**self.page["autoAction"]) if "autoAction" in self.page else self

    def move(self, *texts):
        for text in texts:
            self.do("move", text=text, **self.page.get("context", {}))
        return self

    def set(self, name, value):
        return self.do("set", name=name, value=value)

    def tap_at_random(self, rng):
        page = self.page
        own = list(page.get("cardControls", {}).values())
        cards = [each for controls in own for each in controls["settings"]]
        settings = [*page.get("settings", []), *page.get("boardSettings", []), *cards]
        buttons = [each["action"] for each in page["buttons"] if each["id"] not in ("open", "hint")]
        buttons += [each["action"] for each in page.get("rounds", [])]
        buttons += [each["action"] for controls in own[:1] for each in controls["buttons"]]
        buttons += [each["action"] for each in rng.sample(page["moves"], 1)] if page.get("moves") else []
        if page["legalMoves"] and rng.random() < (0.5 if cards else 0.85):
            return self.move(rng.choice(page["legalMoves"])["text"])
        if settings and (not buttons or rng.random() < 0.6):
            one = rng.choice(settings)
            values = [value for value, _ in one["options"]] or TEXTS
            return self.set(one["name"], rng.choice(values[:2] if one["name"] == "turns" else values))
        return self.do(**rng.choice(buttons)) if buttons else self

    @property
    def records(self):
        return notation.loads(self.page["text"]["en"])

    @property
    def notes(self):
        return " ".join(note["text"]["en"] for note in self.page["notes"])

    @property
    def buttons(self):
        return [each["id"] for each in self.page["buttons"]]

    def options(self, name):
        (found,) = (each for each in self.page["boardSettings"] if each["name"] == name)
        return [value for value, _ in found["options"] if value]
