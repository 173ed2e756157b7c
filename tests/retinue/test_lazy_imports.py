import re


def test_the_server_starts_and_serves_without_importing_its_large_libraries(make_server):
    server = make_server(PYTHONPROFILEIMPORTTIME="1")
    server.start()
    assert server.request("GET", "/about/").status == 200
    imported = set(re.findall(r"^import time:.*\| +(\S+)$", server.output, re.MULTILINE))
    assert "rulebook.bx.system" in imported
    assert not imported & {"osrlib", "PIL", "pi_heif", "lark", "icepool", "dnd5e_db"}
    assert not imported & {
        "npcs.importing.readers",
        "rulebook.bx.reading",
        "npcs.random_tables.reading",
    }
