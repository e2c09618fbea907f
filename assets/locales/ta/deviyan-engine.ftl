### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/deviyan-engine.ftl, and the glossary is in docs/translating.md.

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
        [one] சிறுத்தைகளின் இடத்தை ஒரு புள்ளியாகக் குறைக்கும்
       *[other] சிறுத்தைகளின் இடத்தை { $points } புள்ளிகளாகக் குறைக்கும்
    }
deviyan-hint-covers = { $point } பசுவுக்குக் காவலாகும்
deviyan-hint-blocks = சிறுத்தைகளை { $point } க்கு வரவிடாது
deviyan-hint-builds = பாதுகாப்பான புள்ளியில் மந்தையைப் பெருக்கும்
deviyan-hint-regroups = மந்தையை முன்னேறத் தயாராக்கும்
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
        [one] சிறுத்தைகளுக்கு ஒரு புள்ளி இடத்தைத் தக்கவைக்கும்
       *[other] சிறுத்தைகளுக்கு { $points } புள்ளிகள் இடத்தைத் தக்கவைக்கும்
    }

deviyan-loss-best = { $played } சிறந்த நகர்வு
deviyan-loss-none = { $played } ஏறக்குறைய { $best } அளவுக்கு நல்லது
deviyan-loss-slower = { $moves ->
        [one] { $played } ஆடினாலும் வெற்றிதான்; { $best } ஒரு நகர்வு முன்பே வெல்லும்
       *[other] { $played } ஆடினாலும் வெற்றிதான்; { $best } ஆடினால் { $moves } நகர்வுகள் முன்பே வெல்லும்
    }
deviyan-loss-sooner = { $moves ->
        [one] எல்லா நகர்வையும் போல { $played } தோற்கும்; { $best } இன்னும் ஒரு நகர்வு தாக்குப்பிடிக்கும்
       *[other] எல்லா நகர்வையும் போல { $played } தோற்கும்; { $best } இன்னும் { $moves } நகர்வுகள் தாக்குப்பிடிக்கும்
    }
deviyan-loss-game = { $played } ஆட்டத்தை இழக்கிறது; { $best } சிறந்தது
deviyan-loss-enclosed = { $played } ஆடியதால் பசுக்கள் சிறுத்தைகளை மடக்கலாம்; { $best } சிறந்தது
deviyan-loss-missed-win = { $moves ->
        [1] { $played } வெற்றியைத் தவறவிடுகிறது; { $best } உடனே வென்றிருக்கும்
       *[other] { $played } வெற்றியைத் தவறவிடுகிறது; { $best } ஆடினால் { $moves } நகர்வுகளில் வென்றிருக்கும்
    }
deviyan-loss-cows = { $cows ->
        [one] { $played } ஒரு பசுவை இழக்கிறது; { $best } சிறந்தது
       *[other] { $played } நகர்வு { $cows } பசுக்களை இழக்கிறது; { $best } சிறந்தது
    }
deviyan-loss-missed-cows = { $cows ->
        [one] { $played } ஒரு பசுவைத் தப்பவிடுகிறது; { $best } சிறந்தது
       *[other] { $played } நகர்வு { $cows } பசுக்களைத் தப்பவிடுகிறது; { $best } சிறந்தது
    }
deviyan-loss-points = { $played } மதிப்பில் { $points } இழக்கிறது (ஒரு பசு 100); { $best } சிறந்தது
