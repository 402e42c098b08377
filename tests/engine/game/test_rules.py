from engine.game.rules import CLASSIC, KORBO, OFFICIAL, make_rules


def test_the_presets():
    assert (CLASSIC.target_score, CLASSIC.opening, CLASSIC.challenge, CLASSIC.catch_window) == (
        0,
        "number",
        False,
        "open",
    )
    assert (OFFICIAL.target_score, OFFICIAL.challenge, OFFICIAL.catch_window, OFFICIAL.stacking) == (
        500,
        True,
        "next-move",
        "off",
    )
    assert (KORBO.stacking, KORBO.deflect, KORBO.multi_play, len(KORBO.deck)) == ("all", True, True, 124)


def test_options_go_on_top_of_the_preset_wherever_it_is_named():
    rules = make_rules([("deflect", "no"), ("preset", "Korbo")])
    assert (rules.preset, rules.changes()) == ("korbo", {"deflect": False})


def test_without_a_preset_options_go_on_top_of_the_base():
    assert (make_rules([]), make_rules([], KORBO)) == (CLASSIC, KORBO)
    assert make_rules([("hand_size", 3)], KORBO).changes() == {"hand_size": 3}
