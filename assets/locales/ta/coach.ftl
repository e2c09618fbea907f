fault-gives-capture = { $played } ஆடியதால் { $side } { $hole } இலுள்ள { $seeds ->
        [one] காயை
       *[other] { $seeds } காய்களை
    } அள்ளலாம்
fault-gives-cow = { $played } ஆடியதால் { $side } { $cows ->
        [1] { $hole } இல் ஒரு பசுவைப்
       *[other] { $cows } பசுக்களைப்
    } பெறலாம்
fault-gives-claim = { $played } ஆடியதால் { $side } காசி { $hole } இல் உரிமை பெறலாம்
fault-gives-seeds = { $played } ஆடியதால் { $side } { $seeds } காய்களைக் கூடுதலாகப் பெறலாம்
fault-misses-capture = { $played } ஆடியதால் { $hole } இலுள்ள { $seeds ->
        [one] காயை
       *[other] { $seeds } காய்களை
    } அள்ளும் வாய்ப்பு தவறுகிறது
fault-misses-cow = { $played } ஆடியதால் { $cows ->
        [1] { $hole } இல் பசுவைப்
       *[other] { $cows } பசுக்களைப்
    } பெறும் வாய்ப்பு தவறுகிறது
fault-misses-claim = { $played } ஆடியதால் காசி { $hole } இல் உரிமை பெறும் வாய்ப்பு தவறுகிறது
fault-misses-seeds = { $played } ஆடியதால் இன்னும் { $seeds } காய்களைப் பெறும் வாய்ப்பு தவறுகிறது
fault-unnamed = { $played } ஆடியபோது ஆட்டம் திசை மாறியது
fault-game = { $played } ஆட்டத்தை இழக்கிறது
fault-enclosed = { $played } ஆடியதால் பசுக்கள் சிறுத்தைகளை மடக்கலாம்
fault-missed-win = { $played } வெற்றியைத் தவறவிடுகிறது
fault-cow = { $played } ஆடியதால் { $point } பசு பிடிபடும்
fault-cow-placed = { $played } தாண்டப்படக்கூடிய இடத்தில் ஒரு பசுவை நிறுத்துகிறது
fault-cow-soon = { $played } ஆடியதால் விரைவில் ஒரு பசு பிடிபடும்
fault-missed-cow = { $played } ஆடியதால் { $point } பசு தப்புகிறது
fault-missed-cow-soon = { $played } ஆடியதால் ஒரு பசுவைப் பிடிக்கும் வாய்ப்பு தவறுகிறது
fault-door-open = { $cows ->
        [0] { $played } ஆடியதால் { $door } திறந்தே இருக்கிறது
        [one] { $played } ஆடியதால், வைக்க ஒரே பசு இருக்க { $door } திறந்தே இருக்கிறது
       *[other] { $played } ஆடியதால், வைக்க { $cows } பசுக்கள் இருக்க { $door } திறந்தே இருக்கிறது
    }
fault-triangle-open = { $played } ஆடியதால் { $triangle } சிறுத்தைகளுக்குத் திறந்தே இருக்கிறது
fault-allows-den = { $played } ஆடியதால் { $triangle } சிறுத்தைகளின் குகையாகலாம்
fault-parted = { $played } ஆடியதால் பசுக்கள் இரு சிறுத்தைகளையும் பிரிக்கலாம்
fault-too-soon = { $played }: வைக்க இன்னும் { $cows } பசுக்கள் இருக்க, { $triangle } உள்ளே செல்வது அவசரம்
fault-door-shut = { $played } ஆடியதால் பசுக்கள் { $door } வழியை அடைக்கலாம்
fault-missed-den = { $played } ஆடியதால் { $triangle } குகையாகும் வாய்ப்பு தவறுகிறது
fault-leaves-den = { $played } ஆடியதால் { $triangle } இனி குகை அல்ல
fault-room = { $played } சிறுத்தைகளுக்கு நடக்க { $points } இடங்கள் தருகிறது
fault-cramped = { $points ->
        [0] { $played } ஆடியதால் பசுக்கள் சிறுத்தைகளுக்கு இடமே இல்லாமல் செய்யலாம்
        [one] { $played } ஆடியதால் பசுக்கள் சிறுத்தைகளுக்கு நடக்க ஒரே இடத்தை விடலாம்
       *[other] { $played } ஆடியதால் பசுக்கள் சிறுத்தைகளுக்கு நடக்க { $points } இடங்களை மட்டுமே விடலாம்
    }

story-sows = { $side } { $hole } ஐ { AGREE($side-is, you: "விதைக்கிறீர்கள்", person: "விதைக்கிறார்", other: "விதைக்கிறது") }.
story-sows-idly = { $side } { $hole } ஐ { AGREE($side-is, you: "விதைக்கிறீர்கள்", person: "விதைக்கிறார்", other: "விதைக்கிறது") }; எதுவும் கிடைக்கவில்லை.
story-cows = { $cows ->
        [one] { $hole } இல் பசு! { $side } இருப்பில் { $seeds } காய்கள் சேர்கின்றன.
       *[other] { $cows } பசுக்கள்! { $side } இருப்பில் { $seeds } காய்கள் சேர்கின்றன.
    }
story-share = சுற்று முடிகிறது; { $side } இன்னும் { $seeds } { AGREE($side-is, you: "பெறுகிறீர்கள்", person: "பெறுகிறார்", other: "பெறுகிறது") }.
story-leaves-calf = இப்போது { $hole } இல் { $seeds } காய்கள்: பசுவுக்கு ஒன்றே குறைவு.
story-leaves-heap = இப்போது { $hole } இல் { $seeds } காய்கள் குவிந்திருக்கின்றன.
story-score = முடிவில்: { $side } { $seeds }, { $other } { $others }.
story-score-claims = உரிமை பெற்ற காசிகளோடு முடிவில்: { $side } { $seeds }, { $other } { $others }.
story-cow-goes = ஒரு பசு { $point } க்குச் செல்கிறது.
story-leopard-goes = ஒரு சிறுத்தை { $point } க்குச் செல்கிறது.
story-jumps = ஒரு சிறுத்தை { $point } பசுவைத் தாண்டுகிறது.
story-exposed = { $point } பசுவுக்கு அருகில் சிறுத்தை; பின்னால் { $free } காலியாக இருக்கிறது.
story-saves = { $point } இல் ஆபத்திலிருந்த பசு தப்புகிறது.
story-threatens = { $cows ->
        [one] இப்போது { $points } பசு ஆபத்தில் இருக்கிறது.
       *[other] இப்போது ஒரே நேரத்தில் { $cows } பசுக்கள் ஆபத்தில்: { $points }.
    }
story-goes-on = ஆட்டம் தொடர்கிறது.
story-cows-taken = { $cows ->
        [0] எந்தப் பசுவும் பிடிபடவில்லை.
        [one] ஒரு பசு பிடிபடுகிறது.
       *[other] { $cows } பசுக்கள் பிடிபடுகின்றன.
    }
story-together = ஒரு சிறுத்தை இன்னும் மற்றதிடம் நடந்து செல்லலாம்.
story-apart = இரு சிறுத்தைகளும் பிரிக்கப்பட்டுவிட்டன.
story-den = { $triangle } சிறுத்தைகளுக்குப் பாதுகாப்பான குகையாவது உறுதி.
story-no-den = சிறுத்தைகளுக்கு இன்னும் பாதுகாப்பான குகை இல்லை.
story-open = இரு சிறுத்தைகளும் { $triangle } உள்ளே நடந்து செல்லலாம்.
story-shut = { $triangle } பசுக்களால் அடைக்கப்பட்டோ நிரப்பப்பட்டோ இருக்கிறது.
story-room = { $points ->
        [one] சிறுத்தைகளுக்கு நடக்க ஒரே இடம் இருக்கிறது.
       *[other] சிறுத்தைகளுக்கு நடக்க { $points } இடங்கள் இருக்கின்றன.
    }

recap = கற்க வேண்டியவை
recap-start = என்ன கற்கலாம்?
recap-searching = முக்கியமான நகர்வுகளைத் தேடுகிறது…
recap-show = காட்டு
recap-retry = மீண்டும் முயற்சி
recap-replay = மீண்டும் பார்
recap-done = ஆட்டத்துக்குத் திரும்பு
recap-end = இந்த ஆட்டத்தில் இவ்வளவுதான்.
recap-none = எளிதில் தெரியும் தவறு எதையும் Pasu காணவில்லை.
recap-idea = இந்தப் பாடம் மிகவும் உதவும்:
moment-place = { $index }/{ $count } · { $player } · நகர்வு { $number }
moment-turned = தோல்விக்கு முக்கியக் காரணம் இந்த நகர்வு. வெற்றி வாய்ப்பு { $before }% இலிருந்து { $after }% ஆகக் குறைந்தது.
moment-turned-unseen = ஏன் என்று காண்பது கடினம்; ஆனால் தோல்விக்கு முக்கியக் காரணம் இந்த நகர்வு. வெற்றி வாய்ப்பு { $before }% இலிருந்து { $after }% ஆகக் குறைந்தது.
moment-ask = உங்கள் முறை: { $played } ஐ விட நல்ல நகர்வைக் கண்டுபிடியுங்கள்.
moment-better = { $better } ஆடியிருக்க வேண்டும்.
moment-well-done = { $played } அருமையான நகர்வு!
moment-avoided = வேறொரு நகர்வு இதை விட மோசம்: { $fault }.
retry-same = இது ஆட்டத்தில் ஆடிய அதே நகர்வு. வேறொன்றை ஆடிப் பாருங்கள்.
retry-best = ஆம்! இதுவே சிறந்த நகர்வு.
retry-as-good = ஆம்! இதுவும் சிறந்த நகர்வுக்கு இணையானது.
retry-better = இது ஆட்டத்தில் ஆடியதை விட நல்லது. இதை விடவும் நல்ல நகர்வு ஒன்று இருக்கிறது.
retry-no-better = இது ஆட்டத்தில் ஆடியதை விட நல்லதல்ல; ஏன் என்று காண்பது கடினம்.
recap-review = காணக் கடினமானவை உட்பட ஒவ்வொரு நகர்வையும் மீளாய்வு மதிப்பிடும்.
review-seen = { $fault }; { $best } சிறந்தது
review-unseen = கவனமாக ஆடுபவரும் இதைத் தவறவிடலாம்.

coach = ஆசான்
coach-note = கவனிக்க வேண்டியதைக் காட்டும்; தவறுக்குப் பின் நகர்வைத் திரும்பப் பெற விடும்.
coach-first-games = முதல் ஆட்டங்களில் ஆசான் உதவுவார். உதவியின்றி ஆட, அதன் குறியை நீக்குங்கள்.
coach-open = { $triangle } இரு சிறுத்தைகளுக்கும் திறந்திருக்கிறது. அதன் வாசல் { $door }.
coach-take-back = பின்வாங்கு
coach-keep = தொடர்ந்து விளையாடு
coach-waiting = முதலில் “{ coach-take-back }” அல்லது “{ coach-keep }” என்பதைத் தேர்ந்தெடுங்கள்.
coach-helped = ஆசான் உதவியுடன்
