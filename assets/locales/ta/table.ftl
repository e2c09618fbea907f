who-you = நீங்கள்
who-person = { $name }
who-leopards = சிறுத்தைகள்
who-cows = பசுக்கள்
who-character = { $level ->
        [1] முயல்
        [2] அணில்
        [3] கிளி
        [4] குரங்கு
        [5] நரி
       *[6] யானை
    }
character = { $level ->
        [1] முயல்
        [2] அணில்
        [3] கிளி
        [4] குரங்கு
        [5] நரி
       *[6] யானை
    }
character-and-strength = { $name } ({ $strength })
outcome-win = { $winner } { AGREE($winner-is, you: "வென்றீர்கள்", person: "வென்றார்", many: "வென்றன", other: "வென்றது") }!
outcome-loss = இந்த முறை { $winner } { AGREE($winner-is, you: "வென்றீர்கள்", person: "வென்றார்", many: "வென்றன", other: "வென்றது") }
final-score = { $winner } { $most }–{ $least } என்ற கணக்கில் { AGREE($winner-is, you: "முடித்தீர்கள்", person: "முடித்தார்", other: "முடித்தது") }.
score-lead = { $leader } முன்னிலை { $most }–{ $least }
score-level = சமநிலை { $wins }–{ $wins }
play-character = அடுத்து: { $rival }
sides-changed = இந்த ஆட்டத்தில் தரப்புகள் மாறியுள்ளன.
comfort-round = சுற்று { $round } இல் { $side } { $seeds } காய்களுடன் { AGREE($side-is, you: "வென்றீர்கள்", person: "வென்றார்", other: "வென்றது") }.
comfort-haul = நகர்வு { $number } இல் { $side } ஒரே விதைப்பில் { $seeds } காய்களை { AGREE($side-is, you: "அள்ளினீர்கள்", person: "அள்ளினார்", other: "அள்ளியது") }.
comfort-cows = { $side } { $cows ->
        [one] ஒரு பசுவைப்
       *[other] { $cows } பசுக்களைப்
    } { AGREE($side-is, you: "பிடித்தீர்கள்", person: "பிடித்தார்", many: "பிடித்தன", other: "பிடித்தது") }.
comfort-moves = { $side } { $moves } நகர்வுகள் { AGREE($side-is, you: "தாக்குப்பிடித்தீர்கள்", person: "தாக்குப்பிடித்தார்", many: "தாக்குப்பிடித்தன", other: "தாக்குப்பிடித்தது") }.
refill-heading = { $name }: { $seeds } காய்கள்
refill-full = { $seeds } காய்களால் { $holes ->
        [one] ஒரு குழி நிரம்பியது
       *[other] { $holes } குழிகள் நிரம்பின
    }.
refill-part = மீதி { $seeds }, { $hole } இல் { $seeds ->
        [one] உள்ளது
       *[other] உள்ளன
    }.
refill-cow = மீதி { $seeds } காய்கள் { $hole } இல் பசுவாகி இருப்புக்குத் திரும்பின.
refill-too-few = மீதி { $seeds }, ஒரு குழிக்குப் போதாததால் இருப்பில் { $seeds ->
        [one] உள்ளது
       *[other] உள்ளன
    }.
refill-spare = மீதி { $seeds } இருப்பில் { $seeds ->
        [one] உள்ளது
       *[other] உள்ளன
    }.
holes-close = { $holes } குச்சி வைத்து { $count ->
        [one] மூடப்பட்டது
       *[other] மூடப்பட்டன
    }.
holes-reopen = { $holes } குச்சி எடுத்துத் { $count ->
        [one] திறக்கப்பட்டது
       *[other] திறக்கப்பட்டன
    }.
holes-stay = { $holes } மூடியே { $count ->
        [one] உள்ளது
       *[other] உள்ளன
    }.
round-kasi-paid = காசி { $hole } இலிருந்து { $side } { $seeds ->
        [one] ஒரு காய்
       *[other] { $seeds } காய்கள்
    } { AGREE($side-is, you: "பெற்றீர்கள்", person: "பெற்றார்", other: "பெற்றது") }.
round-kasi-shared = காசி { $hole } இலிருந்து { $south }, { $north } இருவருக்கும் தலா { $seeds ->
        [one] ஒரு காய் கிடைத்தது
       *[other] { $seeds } காய்கள் கிடைத்தன
    }.
round-kasi-too-few = காசி { $hole } இல் கொடுக்கப் போதிய காய் இருக்கவில்லை.
round-kasi-unclaimed = காசி { $hole } இல் யாருக்கும் உரிமை இல்லை; காய்கள் அதிலேயே இருக்கும்.
round-of = சுற்று { $round }/{ $rounds }
card-reserve = இருப்பு: { $seeds }
blind-holes-none = மூடிய குழிகள்: இல்லை
card-in-hand = வைக்க வேண்டியவை: { $cows }
card-taken = பிடிபட்ட பசுக்கள்: { $cows } / { $kills }
standing-to-win = சுற்றை வெல்ல இன்னும் { $seeds }
standing-round-won = சுற்றில் வெற்றி உறுதி
standing-game-won = ஆட்டத்தில் வெற்றி உறுதி
standing-fills = { $holes ->
        [0] ஒரு குழிக்கு இன்னும் போதாது
        [one] ஒரு குழிக்குப் போதும்
       *[other] { $holes } குழிகளுக்குப் போதும்
    }
standing-to-take = வெல்ல இன்னும் { $cows ->
        [one] ஒரு பசு
       *[other] { $cows } பசுக்கள்
    }
standing-to-enclose = சிறுத்தைகளை மடக்கினால் வெற்றி
standing-room = { $points ->
        [0] சிறுத்தைகள் தாண்டத்தான் முடியும்
        [one] சிறுத்தைகளுக்கு நடக்க ஒரே இடம்
       *[other] சிறுத்தைகளுக்கு நடக்க { $points } இடங்கள்
    }
moves-show = நகர்வுகளைக் காட்டு
moves-hide = நகர்வுகளை மறை
setting-forced-moves = ஒரே நகர்வு என்றால் தானே ஆடட்டும்
forced-note = ஒரே ஒரு குழியைத்தான் விதைக்க முடியும் என்றால், Pasu அதைத் தானே விதைக்கும்.
forced-playing = { $side } விதைக்க ஒரே குழிதான் உள்ளது.
finish-round = சுற்றை முடித்துவிடு
finish-round-why = நீங்கள் எதைத் தேர்ந்தாலும் இந்தச் சுற்றை யார் வெல்வார் என்பது மாறாது.
finish-round-note = மீதியை Pasu உங்களுக்காகச் சிறந்த நகர்வுகளுடன் வேகமாக ஆடும்.
finishing-round = சுற்று வேகமாக முடிகிறது…

## A game that is decided before its end

decided-sure = { $winner } வெல்வது உறுதி
decided-almost-sure = { $winner } வெல்வது கிட்டத்தட்ட உறுதி
decided-certain = யார் எதை விதைத்தாலும் { $winner } அதிகக் காய்களுடன் முடிப்பது உறுதி.
decided-hopeless = இனி { $side } வெல்ல வாய்ப்பு மிகக் குறைவு.
decided-may-slip = இந்த மட்டத்தில் எதிராளி இன்னும் தவறு செய்யலாம்.
decided-seeking = கடைசி நல்ல வாய்ப்பு எது என்று தேடுகிறது…
decided-last-chance = கடைசி நல்ல வாய்ப்பு: நகர்வு { $number }.
decided-play-on = தொடர்
decided-go-back = நகர்வு { $number }-க்குத் திரும்பு
decided-reconsider = முடி / திரும்பு…
decided-finish = கடைசி வரை ஆடு
value-keeps-den = குகையைக் காக்கும்
value-den-stands = குகை நிலைக்கும்
