"""The three editors: /play, /log and /compose.

A draft is an editor's whole state as a string, and an action is what the user did. Each editor has `new_draft`, and
`apply_action`, which returns the page for the next draft.

Users keep drafts in their browser or state folder, together with unanswered `move` and `set` actions. So the format
of a draft, those two actions, and the names and values of the settings must stay compatible.
"""
