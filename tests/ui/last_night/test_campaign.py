from lnoe_gui.keys import Part
from lnoe_gui.storage.saves import list_saves, load_continue
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.campaign.camp_scene import CampScene
from lnoe_gui.ui.last_night.end_scene import EndScene
from tools.screenshots.campaign_shots import night_over


def test_a_group_sets_out_and_can_come_back_to_its_campaign(app, person):
    app.open("title")
    person.press_button("Campaign")
    for choice in (("seats", "Two of us"), ("level", "Easy zombies")):
        person.click((Part.CHOICE, *choice))
    person.press_button("Set off")
    person.wait_for_decision()
    assert app.playing.players == ["easy", "person", "person"]
    assert app.playing.game.setup.scenario.title == "Main Street"
    started = app.playing.id
    routes.to_title(app)
    person.press_button("Campaign")
    person.press_button("Or go back to yours, at night 1")
    assert app.playing.id == started


def test_a_window_closed_between_nights_goes_on_from_there_with_the_way_and_items_chosen(
    app, person
):
    app.saves.autosave(night_over(1))
    app.open("title")
    person.press_button("Continue the story, night 1")
    person.wait_until(lambda: isinstance(app.scene, EndScene))
    person.press_button("Go on")
    assert isinstance(app.scene, CampScene)
    person.click((Part.CHOICE, "night", 2))
    _, _, hero, place = next(s.key for s in app.canvas.hotspots if s.key[1] == "item")
    before = app.scene._setup.veteran(hero).items
    person.click((Part.CHOICE, "item", hero, place))
    person.press_button("Set off")
    person.wait_for_decision()
    app.saves.flush()
    setup = load_continue().game.setup
    assert setup.scenario.title == "The Cellars" and setup.veteran(hero).items != before
    assert [info.scenario for info in list_saves()] == ["The Long Way Out, night 2"]
