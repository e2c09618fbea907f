### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/deviyan-engine.ftl, and the glossary is in docs/reference/translating.md.

deviyan-hint-best = சிறந்த நகர்வு
deviyan-hint-only-move = ஆடக்கூடிய ஒரே நகர்வு
deviyan-hint-holds-out = அதிக நேரம் தாக்குப்பிடிக்கும்
deviyan-hint-encloses = { $moves ->
        [1] சிறுத்தைகளை மடக்கும்
       *[other] { $moves } நகர்வுகளில் சிறுத்தைகளை மடக்கும்
    }
deviyan-hint-saves = { $point } பசுவைக் காப்பாற்றும்
deviyan-hint-offers = { $point } பசுவை இரையாகக் காட்டும்
deviyan-hint-narrows = { $points ->
        [0] சிறுத்தைகளுக்கு நகர இடமே விடாது
        [one] சிறுத்தைகளுக்கு நடக்க ஒரே இடத்தை விடும்
       *[other] சிறுத்தைகளுக்கு நடக்க { $points } இடங்களை மட்டுமே விடும்
    }
deviyan-hint-covers = { $point } பசுவுக்குக் காவலாகும்
deviyan-hint-blocks = சிறுத்தைகளை { $point } க்கு வரவிடாது
deviyan-hint-builds = பாதுகாப்பான புள்ளியில் மந்தையைப் பெருக்கும்
deviyan-hint-regroups = மந்தையை முன்னேறத் தயாராக்கும்
deviyan-hint-shuts = { $door } வழியை அடைக்கும்
deviyan-hint-bars = { $door } செல்லும் பாதையை மறிக்கும்
deviyan-hint-fills = { $triangle } சிறுத்தைகளின் குகையாகாமல் இருக்க அதில் ஒரு பசுவை நிறுத்தும்
deviyan-hint-crowds = { $triangle } குகையாக முடியாதபடி அதை நிரப்பும்
deviyan-hint-faces-den = மற்ற நகர்வுகளைப் போன்றதே; பசுக்கள் என்ன செய்தாலும் சிறுத்தைகள் பாதுகாப்பான குகையை அடையும்
deviyan-hint-makes-for = { $door } நோக்கிச் செல்லும்
deviyan-hint-reaches-den = { $triangle } பாதுகாப்பான குகையாவதை உறுதிசெய்யும்
deviyan-hint-holds-den = { $triangle } குகையாகவே இருக்கச் செய்யும்
deviyan-hint-wins = { $moves ->
        [1] ஆட்டத்தை வெல்லும்
       *[other] { $moves } நகர்வுகளில் வெல்லும்
    }
deviyan-hint-last-cow = வெற்றிக்குத் தேவையான கடைசிப் பசுவைப் பிடிக்கும்
deviyan-hint-only-escape = மடக்கப்படாமல் தப்ப ஒரே வழி
deviyan-hint-takes = { $point } பசுவைப் பிடிக்கும்
deviyan-hint-takes-many = { $cows } பசுக்களைப் பிடிக்கும்
deviyan-hint-forks = ஒரே நேரத்தில் { $cows } பசுக்களைக் குறிவைக்கும்
deviyan-hint-threatens = { $point } பசுவைக் குறிவைக்கும்
deviyan-hint-lair = மடக்கக் கடினமான இடத்தில் சிறுத்தையை நிறுத்தும்
deviyan-hint-keeps-room = { $points ->
        [0] சிறுத்தைகளைத் தொடர்ந்து நகர வைக்கும்
        [one] சிறுத்தைகளுக்கு நடக்க ஓர் இடத்தைத் தக்கவைக்கும்
       *[other] சிறுத்தைகளுக்கு நடக்க { $points } இடங்களைத் தக்கவைக்கும்
    }

deviyan-loss-best = { $played } சிறந்த நகர்வு
deviyan-loss-none = { $played } ஏறக்குறைய { $best } அளவுக்கு நல்லது
deviyan-loss-decided = முடிவு ஏறக்குறைய உறுதியானதால் { $played } பெரிய மாற்றம் செய்யாது; { $best } சிறந்தது
deviyan-loss-slower = { $moves ->
        [one] { $played } ஆடினாலும் வெற்றிதான்; { $best } ஒரு நகர்வு முன்பே வெல்லும்
       *[other] { $played } ஆடினாலும் வெற்றிதான்; { $best } ஆடினால் { $moves } நகர்வுகள் முன்பே வெல்லும்
    }
deviyan-loss-sooner = { $moves ->
        [one] எல்லா நகர்வையும் போல { $played } தோற்கும்; { $best } இன்னும் ஒரு நகர்வு தாக்குப்பிடிக்கும்
       *[other] எல்லா நகர்வையும் போல { $played } தோற்கும்; { $best } இன்னும் { $moves } நகர்வுகள் தாக்குப்பிடிக்கும்
    }
deviyan-loss-game = { fault-game }; { $best } சிறந்தது
deviyan-loss-enclosed = { fault-enclosed }; { $best } சிறந்தது
deviyan-loss-missed-win = { $moves ->
        [1] { fault-missed-win }; { $best } உடனே வென்றிருக்கும்
       *[other] { fault-missed-win }; { $best } ஆடினால் { $moves } நகர்வுகளில் வென்றிருக்கும்
    }
deviyan-loss-cow = { fault-cow }; { $best } சிறந்தது
deviyan-loss-cow-soon = { fault-cow-soon }; { $best } சிறந்தது
deviyan-loss-exposes = { $played } ஆடியதால் { $point } பசுவைத் தாண்ட வழி கிடைக்கிறது; { $best } சிறந்தது
deviyan-loss-missed-cow = { fault-missed-cow }; { $best } சிறந்தது
deviyan-loss-missed-cow-soon = { fault-missed-cow-soon }; { $best } சிறந்தது
deviyan-loss-door-open = { fault-door-open }; { $best } சிறந்தது
deviyan-loss-triangle-open = { fault-triangle-open }; { $best } சிறந்தது
deviyan-loss-allows-den = { fault-allows-den }; { $best } சிறந்தது
deviyan-loss-parted = { fault-parted }; { $best } சிறந்தது
deviyan-loss-too-soon = { fault-too-soon }; { $best } சிறந்தது
deviyan-loss-door-shut = { fault-door-shut }; { $best } சிறந்தது
deviyan-loss-missed-den = { fault-missed-den }; { $best } அதை உறுதிசெய்திருக்கும்
deviyan-loss-leaves-den = { fault-leaves-den }; { $best } அதைத் தக்கவைத்திருக்கும்
deviyan-loss-keeps-den = { $played } ஆடிய பின்னும் சிறுத்தைகளுக்குக் குகை உறுதி
deviyan-loss-faces-den = { $played } சிறுத்தைகளின் குகையைத் தடுக்காது; வேறு எந்த நகர்வும் தடுக்காது
deviyan-loss-room = { fault-room }; { $best } ஆடினால் { $fewer } மட்டுமே
deviyan-loss-cramped = { fault-cramped }; { $best } சிறந்தது
deviyan-loss-chance = { $played } வெற்றி வாய்ப்பை { $before }% இலிருந்து { $after }% ஆகக் குறைக்கிறது; { $best } சிறந்தது

door-north = வடக்கு வாசல்
door-east = கிழக்கு வாசல்
door-south = தெற்கு வாசல்
door-west = மேற்கு வாசல்
triangle-north = வடக்கு முக்கோணம்
triangle-east = கிழக்கு முக்கோணம்
triangle-south = தெற்கு முக்கோணம்
triangle-west = மேற்கு முக்கோணம்
