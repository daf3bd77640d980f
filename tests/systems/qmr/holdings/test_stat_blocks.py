"""`extends`, `without` and `moves`."""


def lines(qualities):
    return [f"{quality['rank']} {quality['name']}" for quality in qualities]


def dice(shown):
    return {move["name"]: move["dice"] for move in shown["moves"]}


def test_a_variant_adds_replaces_and_drops(project):
    project.add(
        "boss.yml",
        """
        kind: creature
        name: Goblin Boss
        extends: Goblin
        without: [Cowardly]
        strengths: [Good Strong, Expert Sneak]
        moves:
          - {name: Club, use: attack, qualities: [Vicious, Strong]}
        """,
    )
    boss = project.show("Goblin Boss")
    assert lines(boss["strengths"]) == [
        "Good Small",
        "Good Vicious",
        "Good Survival",
        "Expert Sneak",
        "Good Theft",
        "Good Strong",
    ]
    assert lines(boss["weaknesses"]) == ["Poor Small", "Poor Ugly"]
    assert boss["hit_points"] == 13
    assert (dice(boss)["Club"], dice(boss)["Sneak"]) == ("2d6+4", "2d6+6")


def test_an_inherited_move_loses_what_is_dropped(project):
    project.add("big.yml", "kind: creature\nname: Big Goblin\nextends: Goblin\nwithout: Small")
    assert dice(project.show("Big Goblin"))["Against missiles"] == "2d6"


def test_a_pack_can_extend_the_entry_that_it_hides(project):
    project.add("ours.yml", "kind: creature\nname: Goblin\nextends: Goblin\nstrengths: Good Strong")
    assert project.show("Goblin")["hit_points"] == 12
    assert project.show("core/creatures/goblin")["hit_points"] == 10


def test_what_each_part_of_a_move_adds(project):
    project.add(
        "lich.yml",
        """
        kind: creature
        name: Lich
        strengths: [Good Small, Expert Dead, Good Arcane Resistance (cold), Master Fencing]
        weaknesses: [Poor Small]
        props: [Good Sword (Bonus), Good Lucky Dust (Slow Burn)]
        moves:
          - {name: Cold, use: defence, qualities: [Arcane Resistance]}
          - {name: Blows, use: defence, qualities: [Dead, Poor Small]}
          - {name: Poison, use: defence, qualities: [{quality: Dead, adds: target number}]}
          - {name: Cut, use: attack, qualities: [Fencing, Sword]}
          - {name: Dusted, use: attack, qualities: [Fencing, Lucky Dust]}
        """,
    )
    assert dice(project.show("Lich")) == {
        "Cold": "2d6+9",
        "Blows": "2d6+2",
        "Poison": "2d6+11",
        "Cut": "2d6+8",
        "Dusted": "3d6+6",
    }


def test_a_long_chain_is_refused_once(project):
    links = [f"kind: creature\nname: Eel {n}\nextends: Eel {n - 1}\n" for n in range(1, 500)]
    project.add("eels.yml", "---\n".join(["kind: creature\nname: Eel 0\n", *links]))
    assert [fault["entry"] for fault in project.faults()] == ["tuesday/creatures/eel-33"]


def test_an_assumed_attack_uses_the_weapon_and_not_the_unknown_gear(project):
    project.add("bran.yml", "kind: creature\nname: Bran\nstrengths: [Expert Shield, Good Sword]")
    shown = project.qmr("show", "Bran").stdout
    (attack,) = (line for line in shown.splitlines() if "Attack" in line)
    assert "Sword" in attack
