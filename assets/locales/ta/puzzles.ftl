puzzles = புதிர்கள்
puzzles-solved = தீர்த்தவை: { $solved } / { $total }
puzzle-grade = { $grade ->
        [1] எளிது
        [2] நடுத்தரம்
       *[3] கடினம்
    }
puzzle-number = புதிர் { $number }
puzzle-name-solved = { $name }, தீர்ந்தது
next-puzzle = அடுத்த புதிர்

mistakes = என் தவறுகள்
mistakes-none = ஆய்வில் உங்கள் ஆட்டம் ஒன்றை மீளாய்வு செய்யுங்கள்; அதன் தவறுகள் இங்கே புதிர்களாக வரும்.
mistakes-searching = உங்கள் ஆட்டங்கள் பார்க்கப்படுகின்றன…
mistakes-whose = யாருடைய தவறுகள்
mistakes-everyone = எல்லோரும்
mistakes-game = எதிராளி: { $opponent }, { $date }
mistakes-move = நகர்வு { $number }
mistakes-best-play = சிறந்த வழி: { $moves }
mistakes-played = ஆட்டத்தில் இங்கே ஆடியது { $step }.

motif-cow = பசு சேர்த்தல்
motif-cow-note = சரியாக நான்கு காய்கள் சேரும் குழி ஒரு பசு.
motif-capture = அள்ளுதல்
motif-capture-note = காலிக் குழிக்கு முன் நின்று, அதற்கு எதிரே உள்ள காய்களை அள்ளுங்கள்.
motif-relay = விதைப்பைப் பின்தொடர்தல்
motif-relay-note = அடுத்த குழியிலிருந்து விதைப்பு தொடரும். அது எங்கே முடிகிறது என்று பாருங்கள்.
motif-gift = எதையும் கொடுக்காதிருத்தல்
motif-gift-note = உங்கள் நகர்வு எதிர்த் தரப்புக்கு எதை விட்டுவைக்கிறது என்று பாருங்கள்.
motif-starve = எதிர் வரிசையைக் காலியாக்குதல்
motif-starve-note = காய் இல்லாதவர் முறையை விட வேண்டும்; நீங்கள் மீண்டும் ஆடலாம்.
motif-quiet = பொறுத்து அள்ளுதல்
motif-quiet-note = இப்போது எதுவும் அள்ளாத நகர்வு பிறகு அதிகம் அள்ளலாம்.
motif-defend = மந்தையைக் காத்தல்
motif-defend-note = எந்தப் பசு ஆபத்தில் உள்ளது என்று கண்டு காப்பாற்றுங்கள்.
motif-last-cow = கடைசிப் பசுவைப் பிடித்தல்
motif-last-cow-note = பசுக்களால் தடுக்க முடியாதபடி மிரட்டுங்கள்.
motif-enclose = சிறுத்தைகளை மடக்குதல்
motif-enclose-note = அவை நகரவும் தாண்டவும் உள்ள கடைசி வழிகளை அடையுங்கள்.
motif-reach-den = குகையை அடைதல்
motif-reach-den-note = குகை ஒரு பாதுகாப்பான மூலை. வாசல் அடைபடும் முன் முக்கோணத்துக்குள் நுழையுங்கள்.
motif-deny-den = குகையைத் தடுத்தல்
motif-deny-den-note = சிறுத்தைகளுக்குப் பாதுகாப்பான மூலை கிடைக்கக் கூடாது: வாசலை அடையுங்கள், அல்லது முக்கோணத்தை நிரப்புங்கள்.

goal-take = { $side } ஆட வேண்டும். { $moves ->
        [1] ஒரே நகர்வில்
       *[other] { $moves } நகர்வுகளில்
    } { $seeds } காய் அள்ளுங்கள்.
goal-cow = { $side } ஆட வேண்டும். { $moves ->
        [1] ஒரே நகர்வில்
       *[other] { $moves } நகர்வுகளில்
    } ஒரு பசுவைப் பெறுங்கள்.
goal-starve = { $side } ஆட வேண்டும். { $moves ->
        [1] ஒரே நகர்வில்
       *[other] { $moves } நகர்வுகளில்
    } { $other } வரிசையைக் காலியாக்குங்கள்.
goal-give-nothing = { $moves ->
        [1] { $side } ஆட வேண்டும். இப்போதும் பதில் நகர்விலும் { $other } எதுவும் பெறக் கூடாது.
       *[other] { $side } ஆட வேண்டும். ஆளுக்கு { $moves } நகர்வுகள் வரை { $other } எதுவும் பெறக் கூடாது.
    }
goal-majority = { $side } ஆடி ஆட்டத்தை வெல்ல வேண்டும்.
goal-most-seeds = { $side } ஆட வேண்டும். முழுச் சுற்றுக்கும் சிறந்த நகர்வைக் கண்டுபிடியுங்கள்.
goal-enclose = பசுக்களின் முறை. { $moves ->
        [1] ஒரே நகர்வில்
       *[other] { $moves } நகர்வுகளில்
    } சிறுத்தைகளை மடக்குங்கள்.
goal-last-cows = சிறுத்தைகளின் முறை. { $moves ->
        [1] ஒரே நகர்வில்
       *[other] { $moves } நகர்வுகளில்
    } இன்னும் { $cows ->
        [1] ஒரு பசுவைப்
       *[other] { $cows } பசுக்களைப்
    } பிடித்து வெல்லுங்கள்.
goal-win = { $side } { $moves ->
        [1] ஒரே நகர்வில்
       *[other] { $moves } நகர்வுகளில்
    } வெல்ல வேண்டும்.
goal-defend = பசுக்களின் முறை. ஒரு பசுவையும் இழக்காத நகர்வைக் கண்டுபிடியுங்கள்.
goal-reach-den = சிறுத்தைகளின் முறை. பாதுகாப்பான ஒரு குகையை உறுதிசெய்யுங்கள்.
goal-deny-den = பசுக்களின் முறை. சிறுத்தைகளுக்குப் பாதுகாப்பான குகை கிடைக்காமல் தடுங்கள்.
goal-best-chance = { $side } ஆட வேண்டும். வெல்ல அதிக வாய்ப்புள்ள நகர்வைக் கண்டுபிடியுங்கள்.

puzzle-taken = இதுவரை அள்ளியவை: { $taken } / { $seeds }
puzzle-judging = உங்கள் நகர்வு சரிபார்க்கப்படுகிறது…
puzzle-right = சரி. தொடருங்கள்.
puzzle-also-right = உங்கள் நகர்வும் ஆக்கியவரின் நகர்வைப் போலவே நல்லது.
puzzle-wrong = அது இல்லை. மீண்டும் முயலுங்கள்.
puzzle-solved = தீர்த்துவிட்டீர்கள்!
puzzle-first-try = முதல் முயற்சியிலேயே, யோசனை கேட்காமல்.
puzzle-solution = விடை
puzzle-show-solution = விடையைக் காட்டு
puzzle-another-hint = அடுத்த யோசனை
puzzle-restart = மீண்டும் தொடங்கு
puzzle-over = இந்தப் புதிர் முடிந்தது; வேறு நகர்வுகளை முயல ஆய்வுக்குச் செல்லுங்கள்

idea-cow = இன்னும் ஒரு காய் விழுந்தால் பசுவாகும் குழியைத் தேடுங்கள்.
idea-cow-later = இப்போது பசு கிடைக்காது. கலைக்க முடியாத ஒன்றுக்கு வழி செய்யுங்கள்.
idea-capture = ஒரு கைப்பிடி போதும்: அதைக் காலிக் குழிக்கு முன் நிறுத்துங்கள்.
idea-relay = முதல் கைப்பிடியோடு நகர்வு முடியாது. அள்ளும் வரை விதைப்பைப் பின்தொடருங்கள்.
idea-quiet = இப்போது எதையும் அள்ள வேண்டாம். பெரியதற்கு வழி செய்யுங்கள்.
idea-claim = காசியில் உரிமை கோருங்கள்: அதற்கு முந்தைய குழி காலியாக இருக்கும்படி நிறுத்துங்கள்.
idea-give-nothing = ஒவ்வொரு நகர்வுக்கும் பதிலாக எதை அள்ள முடியும் என்று பாருங்கள். பசுவாக ஒரு காய் குறையும் குழிகளைக் கவனியுங்கள்.
idea-starve = எதிர் வரிசையில் மீதியுள்ளதை அள்ளுங்கள்; அங்கே எதையும் விதைக்காதீர்கள்.
idea-starve-later = எதிர் வரிசையை இப்போதே காலியாக்க முடியாது. உங்களுக்கு உதவும் நகர்வுகளை மட்டும் அதற்கு விடுங்கள்.
idea-deny-den = சிறுத்தைகளின் இலக்கு { $triangle }.
idea-reach-den = குறிவைக்க வேண்டிய குகை { $triangle }.
idea-jump = பிடிக்க ஒரு பசு இருக்கிறது.
idea-fork = ஒரே நேரத்தில் இரண்டு பசுக்களை மிரட்டுங்கள்.
idea-threaten = ஒரு பசுவை மிரட்டுங்கள்; பதில் நகர்வு எதைத் திறந்துவிடுகிறது என்று பாருங்கள்.
idea-prowl = இந்த நகர்வில் மிரட்டல் இல்லை. அடுத்து மிரட்டக்கூடிய இடத்துக்குச் செல்லுங்கள்.
idea-bait = ஒரு பசுவைக் கொடுக்கத் தயங்காதீர்கள்.
idea-save = ஒரு பசு ஆபத்தில் உள்ளது. இன்னொன்றை ஆபத்தில் விடாமல் அதைக் காப்பாற்றுங்கள்.
idea-narrow = சிறுத்தைகளின் இடத்தைக் குறையுங்கள்.
idea-close-in = கடைசி இடைவெளியை அடைக்கத் தேவையான பசுவை அருகே கொண்டு வாருங்கள்.
idea-foresee = சிறுத்தைகள் அடுத்து எங்கே போகும் என்று கண்டு அதற்குத் தயாராகுங்கள்.

pointer-cow = பசு { $hole } இல் சேரும்.
pointer-capture = அள்ள வேண்டிய காய்கள் { $hole } இல் இருக்கும்.
pointer-claim = உரிமை கோர வேண்டிய காசி { $hole }.
pointer-last-seed = கடைசிக் காய் { $hole } இல் விழும்.
pointer-piece = { $point } இலுள்ள காயை நகர்த்துங்கள்.
pointer-row = அந்தப் புள்ளி வரிசை { $row } இல் உள்ளது.

wrong-marked = { $step } தவறு என்று குறிக்கப்பட்டுள்ளது.
wrong-refuted = { $step } ஆடினால் பதில் { $reply }.
wrong-loses = { $step } ஆடினால் ஆட்டம் தோற்கும்.
wrong-win-slips = { $step } ஆடினால் வெற்றி நழுவும்.
wrong-fewer-seeds = { $step } ஆடினால் சுற்றின் முடிவில் { $side } பெறுவது { $seeds }; { $due } பெற முடியும்.
wrong-less-lead = { $step } ஆடினால் சுற்றின் முடிவில் எதிர்த் தரப்புக்குக் கூடுதல் காய்கள் கிடைக்கும்.
wrong-exposes = { $step } ஆடினால் { $reply } மூலம் { $other } { $seeds } காய் பெறும்.
wrong-gift = { $step } ஆடும்போதே { $other } { $seeds } காய் பெறும்.
wrong-no-cow = { $step } ஆடினால் உங்களுக்குப் பசு கிடைக்காது.
wrong-no-cow-in-time = { $step } ஆடினால் உங்களுக்குப் பசு கிடைக்காமல் { $other } தடுக்கும்.
wrong-not-starved = { $step } ஆடிய பிறகும் { $other } வரிசையில் காய் இருக்கும்.
wrong-not-starved-in-time = { $step } ஆடினால் { $other } போதுமான நேரம் காய்களை வைத்திருக்கும்.
wrong-too-few = { $seeds ->
        [0] { $step } எதையும் அள்ளாது; { $due } வேண்டும்.
       *[other] { $step } ஆடினால் { $due } இல் { $seeds } மட்டுமே கிடைக்கும்.
    }
wrong-too-few-in-time = { $step } ஆடினால் { $due } இல் { $seeds } க்கு மேல் கிடைக்காமல் { $other } தடுக்கும்.
wrong-den-denied = { $step } ஆடினால் { $reply } குகையைத் தடுக்கும்.
wrong-den-allowed = { $step } ஆடினால் { $triangle } சிறுத்தைகளின் குகையாகும்.
wrong-slower = { $step } ஆடினாலும் வெல்லலாம்; ஆனால் { $reply } தாமதப்படுத்தும். விரைவான வழியைத் தேடுங்கள்.
wrong-not-enclosed = { $step } ஆடினால் சிறுத்தைகள் { $reply } மூலம் தப்பும்.
wrong-herd-holds = { $step } ஆடினால் பசுக்கள் { $reply } மூலம் தாக்குப்பிடிக்கும்.
wrong-cow-lost = { $step } ஆடினால் { $point } இல் ஒரு பசு பிடிபடும்.
wrong-cow-missed = { $step } ஆடினால் பிடிக்கக்கூடிய பசு தப்பும்.
wrong-chance = { $step } ஆடினால் வெல்லும் வாய்ப்பு { $chance }%; { $due }% பெற முடியும்.

explain-relay = விதைப்பு { $holes } இலிருந்து தொடர்கிறது.
explain-long-relay = விதைப்பு இன்னும் { $lifts } கைப்பிடிகள் தொடர்கிறது.
explain-stop = காலியான { $hole } க்கு முன், எதுவும் அள்ளாமல் நிற்கிறது.
explain-majority = { $seeds } காய்களுடன் { $side } ஆட்டத்தை வெல்கிறது.
explain-nothing-to-take = இப்போது { $other } எப்படி ஆடினாலும் எதுவும் கிடைக்காது.
explain-prepares = இது { $step } க்கு வழி செய்கிறது.
explain-move = இது { $reason }.
explain-nears-den = { $triangle } நோக்கிச் செல்லும்
explain-tries = இருப்பதில் நல்ல தற்காப்பு
explain-herd-safe = அடுத்த மூன்று நகர்வுகளில் சிறுத்தைகளால் கட்டாயமாக ஒரு பசுவைப் பிடிக்க முடியாது.
explain-den-denied = அடுத்த மூன்று நகர்வுகளில் சிறுத்தைகளால் கட்டாயமாகக் குகையை அடைய முடியாது.

details-puzzle = இந்த ஆட்டத்தைப் புதிராகத் திற
details-puzzle-note = நகர்வுகள் மறைந்த நிலையில், தொடக்கத்தில் திறக்கும்.
author-answer-field = விடை
author-goal-field = இலக்கு
author-line-shown = பலகையிலுள்ள வழி: { $moves }
author-main-line = உண்மை ஆட்டம்: { $moves }
author-answer = புதிரின் விடை: { $moves }
author-no-answer = இந்தப் புதிருக்கு இன்னும் விடை இல்லை. இரு தரப்பின் நகர்வுகளோடும் அதை ஆடுங்கள்.
author-use-line = இந்த வழியை விடையாக்கு
author-checking = கணினி சரிபார்க்கிறது…
author-agreed = கணினி ஒப்புக்கொள்கிறது.
puzzle-objection = நகர்வு { $number } இல் கணினி உடன்படவில்லை: { $why }
editor-rules = வீட்டு விதிகள்…

worksheet = பயிற்சித்தாள்
menu-worksheet = அச்சிடப் பயிற்சித்தாள்…
menu-add-to-worksheet = இந்த நிலையைப் பயிற்சித்தாளில் சேர்
worksheet-empty = புதிர்களையோ உங்கள் ஆட்டங்களின் நிலைகளையோ தேர்ந்தெடுங்கள். அவை கறுப்பு வெள்ளையில் அச்சாகும்; விடைகள் கடைசிப் பக்கத்தில் இருக்கும்.
worksheet-add-puzzles = புதிர்களைச் சேர்…
worksheet-add-position = பலகையின் நிலையைச் சேர்
worksheet-picking = பயிற்சித்தாளுக்குப் புதிர்களைத் தேர்ந்தெடுங்கள்
worksheet-count = பயிற்சித்தாளில் உள்ளவை: { $count }
worksheet-done = முடிந்தது
worksheet-earlier = { $number } ஐ முன்னே நகர்த்து
worksheet-remove = { $number } ஐ நீக்கு
worksheet-clear = எல்லாம் நீக்கு
worksheet-save = அச்சிடச் சேமி…
worksheet-saved = அதைத் திறந்து, இணைய உலாவியிலிருந்து அச்சிடுங்கள்.
worksheet-print = அச்சிடு
worksheet-name = பெயர்
worksheet-date = தேதி
worksheet-answers = விடைகள்
worksheet-rules = ஆடுவது எப்படி ({ $numbers })
worksheet-as-good = இவையும் சரி: { $moves }.
ink-in-hand = வைக்க: { $cows }
ink-taken = பிடிபட்டவை: { $cows } / { $kills }
