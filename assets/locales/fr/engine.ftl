### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/engine.ftl, and the glossary is in docs/reference/translating.md.

level-1 = Débutant
level-2 = Facile
level-3 = Moyen
level-4 = Confirmé
level-5 = Fort
level-6 = Maître

reason-sow-only-move = est le seul coup possible
reason-sow-captures = { $seeds ->
        [0] mène à une réserve de { $total } en fin de manche
        [one] prend une graine et mène à une réserve de { $total } en fin de manche
       *[other] prend { $seeds } graines et mène à une réserve de { $total } en fin de manche
    }
reason-sow-patient = { $seeds ->
        [0] ne prend rien pour l’instant, mais mène à une réserve de { $total } en fin de manche
        [one] ne prend qu’une graine, mais mène à une réserve de { $total } en fin de manche
       *[other] ne prend que { $seeds } graines, mais mène à une réserve de { $total } en fin de manche
    }
reason-sow-estimate = { $seeds ->
        [0] devrait mener à une réserve d’environ { $total } en fin de manche
        [one] prend une graine et devrait mener à une réserve d’environ { $total } en fin de manche
       *[other] prend { $seeds } graines et devrait mener à une réserve d’environ { $total } en fin de manche
    }
reason-sow-score = mène à { $total } graines contre { $other } en fin de manche
reason-sow-score-estimate = devrait mener à environ { $total } graines contre { $other } en fin de manche
reason-sow-claims = revendique le Kasi { $hole } et { $score }
reason-sow-fewer-but-wins = { $seeds ->
        [one] prend { $seeds } graine de moins que { $other } dans cette manche, mais assure la victoire
       *[other] prend { $seeds } graines de moins que { $other } dans cette manche, mais assure la victoire
    }
reason-sow-fewer-but-sooner = { $seeds ->
        [one] prend { $seeds } graine de moins que { $other } dans cette manche, mais gagne la partie plus tôt
       *[other] prend { $seeds } graines de moins que { $other } dans cette manche, mais gagne la partie plus tôt
    }
reason-sow-fewer-but-safe = { $seeds ->
        [one] prend { $seeds } graine de moins dans cette manche, alors que { $other } perdrait la partie
       *[other] prend { $seeds } graines de moins dans cette manche, alors que { $other } perdrait la partie
    }
reason-sow-fewer-but-longer = { $seeds ->
        [one] prend { $seeds } graine de moins que { $other } dans cette manche, mais tient plus de manches
       *[other] prend { $seeds } graines de moins que { $other } dans cette manche, mais tient plus de manches
    }

loss-sow-best = { $played } était le meilleur coup
loss-sow-equal = { $played } prenait autant de graines que { $best }
loss-sow-seeds = { $seeds ->
        [one] { $played } a coûté { $seeds } graine ; il fallait jouer { $best }
       *[other] { $played } a coûté { $seeds } graines ; il fallait jouer { $best }
    }
loss-sow-seeds-estimate = { $seeds ->
        [one] { $played } a coûté environ { $seeds } graine ; { $best } semblait meilleur
       *[other] { $played } a coûté environ { $seeds } graines ; { $best } semblait meilleur
    }
loss-sow-same-lead = { $played } gardait le même écart que { $best }
loss-sow-lead = { $played } a coûté { $seeds } sur l’écart en graines ; il fallait jouer { $best }
loss-sow-lead-estimate = { $played } a coûté environ { $seeds } sur l’écart en graines ; { $best } semblait meilleur
loss-sow-loses = { $seeds ->
        [0] { $played } a offert une victoire sûre à l’adversaire ; il fallait jouer { $best }
        [one] { $played } a coûté une graine et offert une victoire sûre à l’adversaire ; il fallait jouer { $best }
       *[other] { $played } a coûté { $seeds } graines et offert une victoire sûre à l’adversaire ; il fallait jouer { $best }
    }
loss-sow-misses-win = { $seeds ->
        [0] { $played } a laissé filer une victoire sûre ; il fallait jouer { $best }
        [one] { $played } a coûté une graine et une victoire sûre ; il fallait jouer { $best }
       *[other] { $played } a coûté { $seeds } graines et une victoire sûre ; il fallait jouer { $best }
    }
loss-sow-greed-loses = { $seeds ->
        [one] { $played } a offert une victoire sûre à l’adversaire ; il fallait jouer { $best }, quitte à prendre { $seeds } graine de moins
       *[other] { $played } a offert une victoire sûre à l’adversaire ; il fallait jouer { $best }, quitte à prendre { $seeds } graines de moins
    }
loss-sow-greed-misses-win = { $seeds ->
        [one] { $played } a laissé filer une victoire sûre ; il fallait jouer { $best }, quitte à prendre { $seeds } graine de moins
       *[other] { $played } a laissé filer une victoire sûre ; il fallait jouer { $best }, quitte à prendre { $seeds } graines de moins
    }
loss-sow-wins-later = { $seeds ->
        [one] { $played } gagne encore ; { $best } gagne plus tôt, avec { $seeds } graine de moins
       *[other] { $played } gagne encore ; { $best } gagne plus tôt, avec { $seeds } graines de moins
    }
loss-sow-loses-sooner = { $seeds ->
        [one] { $played } perd, comme tout autre coup ; { $best } tient plus longtemps, avec { $seeds } graine de moins
       *[other] { $played } perd, comme tout autre coup ; { $best } tient plus longtemps, avec { $seeds } graines de moins
    }
