kind: creature
name: Eel
strengths: [Good Teeth, Good Venom (secret)]
gm_notes: It spies for the Eel King.
