### The computer player: its levels, its hints and its verdicts.

level-1 = Beginner
level-2 = Easy
level-3 = Steady
level-4 = Clever
level-5 = Strong
level-6 = Master
