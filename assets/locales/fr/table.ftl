who-you = vous
who-person = { $name }
who-computer = l’ordinateur
who-leopards = les léopards
who-cows = les vaches
outcome-win = { $Winner } { AGREE($winner-is, you: "avez", many: "ont", other: "a") } gagné !
outcome-loss = Cette fois, { $winner } { AGREE($winner-is, you: "avez", many: "ont", other: "a") } gagné
