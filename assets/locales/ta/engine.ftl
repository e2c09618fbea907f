### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/engine.ftl, and the glossary is in docs/reference/translating.md.

level-1 = தொடக்கம்
level-2 = எளிது
level-3 = நடுத்தரம்
level-4 = திறமை
level-5 = வலிமை
level-6 = ஆசான்

reason-sow-only-move = ஆடக்கூடிய ஒரே நகர்வு
reason-sow-captures = { $seeds ->
        [0] சுற்றின் முடிவில் இருப்பை { $total } ஆக்கும்
       *[other] { $seeds } அள்ளி, சுற்றின் முடிவில் இருப்பை { $total } ஆக்கும்
    }
reason-sow-patient = { $seeds ->
        [0] இப்போது எதையும் அள்ளாது, ஆனால் சுற்றின் முடிவில் இருப்பை { $total } ஆக்கும்
       *[other] இப்போது { $seeds } மட்டுமே அள்ளும், ஆனால் சுற்றின் முடிவில் இருப்பை { $total } ஆக்கும்
    }
reason-sow-estimate = { $seeds ->
        [0] சுற்றின் முடிவில் இருப்பைச் சுமார் { $total } ஆக்கலாம்
       *[other] { $seeds } அள்ளி, சுற்றின் முடிவில் இருப்பைச் சுமார் { $total } ஆக்கலாம்
    }
reason-sow-score = சுற்றின் முடிவில் இருப்புகளை { $total }–{ $other } ஆக்கும்
reason-sow-score-estimate = சுற்றின் முடிவில் இருப்புகளைச் சுமார் { $total }–{ $other } ஆக்கலாம்
reason-sow-claims = காசி { $hole } இல் உரிமை கோரி, { $score }
reason-sow-fewer-but-wins = { $seeds ->
        [one] இந்தச் சுற்றில் { $other } ஐ விட ஒரு காய் குறைவாகப் பெறும், ஆனால் வெற்றியை உறுதியாக்கும்
       *[other] இந்தச் சுற்றில் { $other } ஐ விட { $seeds } காய்கள் குறைவாகப் பெறும், ஆனால் வெற்றியை உறுதியாக்கும்
    }
reason-sow-fewer-but-sooner = { $seeds ->
        [one] இந்தச் சுற்றில் { $other } ஐ விட ஒரு காய் குறைவாகப் பெறும், ஆனால் விரைவாக வெல்லும்
       *[other] இந்தச் சுற்றில் { $other } ஐ விட { $seeds } காய்கள் குறைவாகப் பெறும், ஆனால் விரைவாக வெல்லும்
    }
reason-sow-fewer-but-safe = { $seeds ->
        [one] இந்தச் சுற்றில் ஒரு காய் குறைவாகப் பெறும், ஆனால் { $other } ஆடினால் ஆட்டமே போய்விடும்
       *[other] இந்தச் சுற்றில் { $seeds } காய்கள் குறைவாகப் பெறும், ஆனால் { $other } ஆடினால் ஆட்டமே போய்விடும்
    }
reason-sow-fewer-but-longer = { $seeds ->
        [one] இந்தச் சுற்றில் { $other } ஐ விட ஒரு காய் குறைவாகப் பெறும், ஆனால் அதிகச் சுற்றுகள் தாக்குப்பிடிக்கும்
       *[other] இந்தச் சுற்றில் { $other } ஐ விட { $seeds } காய்கள் குறைவாகப் பெறும், ஆனால் அதிகச் சுற்றுகள் தாக்குப்பிடிக்கும்
    }

loss-sow-best = { $played } சிறந்த நகர்வு
loss-sow-equal = { $played }, { $best } இரண்டும் ஒரே அளவு காய்களைப் பெறும்
loss-sow-seeds = { $seeds ->
        [one] { $played } ஆடியதால் ஒரு காய் இழப்பு; { $best } சிறந்தது
       *[other] { $played } ஆடியதால் { $seeds } காய்கள் இழப்பு; { $best } சிறந்தது
    }
loss-sow-seeds-estimate = { $seeds ->
        [one] { $played } ஆடியதால் சுமார் ஒரு காய் இழப்பு; { $best } சிறந்ததாகத் தெரிகிறது
       *[other] { $played } ஆடியதால் சுமார் { $seeds } காய்கள் இழப்பு; { $best } சிறந்ததாகத் தெரிகிறது
    }
loss-sow-same-lead = { $played }, { $best } இரண்டும் ஒரே அளவு முன்னிலையைத் தரும்
loss-sow-lead = { $played } ஆடியதால் காய் வித்தியாசத்தில் { $seeds } இழப்பு; { $best } சிறந்தது
loss-sow-lead-estimate = { $played } ஆடியதால் காய் வித்தியாசத்தில் சுமார் { $seeds } இழப்பு; { $best } சிறந்ததாகத் தெரிகிறது
loss-sow-loses = { $seeds ->
        [0] { $played } எதிராளிக்கு உறுதியான வெற்றியைத் தந்தது; { $best } சிறந்தது
        [one] { $played } ஒரு காயை இழந்து, எதிராளிக்கு உறுதியான வெற்றியையும் தந்தது; { $best } சிறந்தது
       *[other] { $played } நகர்வு { $seeds } காய்களை இழந்து, எதிராளிக்கு உறுதியான வெற்றியையும் தந்தது; { $best } சிறந்தது
    }
loss-sow-misses-win = { $seeds ->
        [0] { $played } உறுதியான வெற்றியைத் தவறவிட்டது; { $best } சிறந்தது
        [one] { $played } ஒரு காயை இழந்து, உறுதியான வெற்றியையும் தவறவிட்டது; { $best } சிறந்தது
       *[other] { $played } நகர்வு { $seeds } காய்களை இழந்து, உறுதியான வெற்றியையும் தவறவிட்டது; { $best } சிறந்தது
    }
loss-sow-greed-loses = { $seeds ->
        [one] { $played } எதிராளிக்கு உறுதியான வெற்றியைத் தந்தது; ஒரு காய் குறைந்தாலும் { $best } சிறந்தது
       *[other] { $played } எதிராளிக்கு உறுதியான வெற்றியைத் தந்தது; { $seeds } காய்கள் குறைந்தாலும் { $best } சிறந்தது
    }
loss-sow-greed-misses-win = { $seeds ->
        [one] { $played } உறுதியான வெற்றியைத் தவறவிட்டது; ஒரு காய் குறைந்தாலும் { $best } சிறந்தது
       *[other] { $played } உறுதியான வெற்றியைத் தவறவிட்டது; { $seeds } காய்கள் குறைந்தாலும் { $best } சிறந்தது
    }
loss-sow-wins-later = { $seeds ->
        [one] { $played } ஆடினாலும் வெற்றிதான்; ஒரு காய் குறைந்தாலும் { $best } விரைவாக வெல்லும்
       *[other] { $played } ஆடினாலும் வெற்றிதான்; { $seeds } காய்கள் குறைந்தாலும் { $best } விரைவாக வெல்லும்
    }
loss-sow-loses-sooner = { $seeds ->
        [one] எல்லா நகர்வையும் போல { $played } தோற்கும்; ஒரு காய் குறைந்தாலும் { $best } அதிக நேரம் தாக்குப்பிடிக்கும்
       *[other] எல்லா நகர்வையும் போல { $played } தோற்கும்; { $seeds } காய்கள் குறைந்தாலும் { $best } அதிக நேரம் தாக்குப்பிடிக்கும்
    }
