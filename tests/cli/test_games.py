import json

from game.cli import main


def test_each_rule_set_is_listed_with_house_rules_that_the_other_commands_take(capsys):
    assert main(["games", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (rows[0]["id"], rows[0]["name"]) == ("aces-up", "Aces Up")
    assert main(["games"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == [row["id"] for row in rows]
    for row in rows:
        own_values = [f"--rule={name}={value}" for name, value in row["options"].items()]
        assert main(["show", row["id"], "1", *own_values]) == 0
        assert capsys.readouterr().out.startswith(f"{row['name']}: playing")
