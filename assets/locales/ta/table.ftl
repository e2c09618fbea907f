who-you = நீங்கள்
who-person = { $name }
who-computer = கணினி
who-leopards = சிறுத்தைகள்
who-cows = பசுக்கள்
outcome-win = { $winner } { AGREE($winner-is, you: "வென்றீர்கள்", person: "வென்றார்", many: "வென்றன", other: "வென்றது") }!
outcome-loss = இந்த முறை { $winner } { AGREE($winner-is, you: "வென்றீர்கள்", person: "வென்றார்", many: "வென்றன", other: "வென்றது") }
