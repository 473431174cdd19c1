import re

from replay_viewer._html import assets


def test_the_scripts_get_every_message_that_they_name():
    named = {
        key
        for script in assets.static_files().values()
        for key in re.findall(r'(?:\bt\(|\bkey: )"([\w.-]+)"', script)
    }
    assert len(named) > 30
    for messages in assets.script_messages().values():
        assert named - messages.keys() == set()


def test_a_scripts_message_is_formatted_but_for_its_values():
    assert assets.script_messages()["zh"]["round.number"] == "第 {number} 局"
