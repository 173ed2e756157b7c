from npcs.models import Template
from rulebook.bx import library


def test_the_licence_is_on_the_about_page_and_beside_each_built_in_monster(gm_client):
    goblin = Template.objects.create(
        system="bx", **Template.columns_for(library.bestiary()["goblin"])
    )
    for page in ("/about/", goblin.get_absolute_url()):
        assert "OPEN GAME LICENSE Version 1.0a" in gm_client.get(page, follow=True).text
