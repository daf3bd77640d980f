kind: hazard
name: The Sog
summary: A marsh that is knee deep on average.
rank: Good
resisted_with: Endurance or outdoor skills, with an Upshift for a raft
effect: Take Failure Ranks equal to the shortfall, and lose one boot.
found_in: [Much Dwindling]
description: Anyone who feels about for their boot finds a better one, for the other foot.
