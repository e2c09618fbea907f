### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/board.ftl, and the glossary is in docs/reference/translating.md.

seeds-cowrie = சோழி
seeds-tamarind = புளியங்கொட்டை
speed-slow = மெதுவாக
speed-normal = இயல்பாக
speed-fast = விரைவாக
speed-instant = உடனே

board-in-hand = வைக்க
board-taken = பிடிபட்டன
steps-left = { $steps ->
        [one] அடி மீதி
       *[other] அடிகள் மீதி
    }
board-den = குகை

picture-width = படத்தின் அகலம் 1 முதல் { $widest } படப்புள்ளிகள் வரை இருக்கலாம்; { $width } கூடாது
picture-failed = படத்தை வரைய முடியவில்லை: { $cause }

spot-seeds = { $seeds ->
        [0] { $hole }, காலி
        [one] { $hole }, 1 காய்
       *[other] { $hole }, { $seeds } காய்கள்
    }
spot-kasi = { $hole }, காசி, { $seeds ->
        [one] 1 காய்
       *[other] { $seeds } காய்கள்
    }
spot-claimed = உரிமை: { $side }
spot-blind = { $hole }, மூடிய குழி
spot-covered = { $hole }, மறைக்கப்பட்டுள்ளது
spot-leopard = { $point }, சிறுத்தை
spot-cow = { $point }, பசு
spot-empty = { $point }, காலி
spot-selected = தேர்ந்தெடுத்தது
spot-target = தேர்ந்தெடுத்த காய் இங்கே நகரலாம்
spot-threatened = இந்தப் பசுவைச் சிறுத்தை பிடிக்கலாம்
spot-hint = பரிந்துரைத்த நகர்வு
spot-highlighted = குறிக்கப்பட்டுள்ளது
spot-room = சிறுத்தைகள் இங்கே நடந்து வரலாம்
spot-den = சிறுத்தைகளின் குகை
spot-mistake = ஆடப்பட்ட நகர்வு
spot-shortfall = { $seeds ->
        [0] சிறந்த நகர்வு
        [one] சிறந்த நகர்வைவிட 1 காய் குறைவு
       *[other] சிறந்த நகர்வைவிட { $seeds } காய்கள் குறைவு
    }
spot-shortfall-estimate = { $seeds ->
        [0] சிறந்த நகர்வாக இருக்கலாம்
        [one] சிறந்த நகர்வைவிடச் சுமார் 1 காய் குறைவு
       *[other] சிறந்த நகர்வைவிடச் சுமார் { $seeds } காய்கள் குறைவு
    }
spot-lead-lost = சிறந்த நகர்வைவிடக் காய் வித்தியாசத்தில் { $seeds } இழப்பு
spot-lead-lost-estimate = சிறந்த நகர்வைவிடக் காய் வித்தியாசத்தில் சுமார் { $seeds } இழப்பு

sowing-lift = { $side } { $hole } இலிருந்து { AGREE($side-is, you: "விதைக்கிறீர்கள்", person: "விதைக்கிறார்", other: "விதைக்கிறது") }.
sowing-relay = { $side } அடுத்த குழி { $hole } ஐ எடுத்துத் தொடர்ந்து { AGREE($side-is, you: "விதைக்கிறீர்கள்", person: "விதைக்கிறார்", other: "விதைக்கிறது") }.
sowing-onward = அடுத்த குழி { $hole } இல் காய் இருப்பதால் { $side } தொடர்ந்து { AGREE($side-is, you: "விதைக்கிறீர்கள்", person: "விதைக்கிறார்", other: "விதைக்கிறது") }.
sowing-run = அடுத்த குழி { $hole } கூடக் காலி; அள்ளுவது தொடர்கிறது.
sowing-cow = பசு! { $hole } இன் { $seeds } காய்களை { $side } { AGREE($side-is, you: "பெறுகிறீர்கள்", person: "பெறுகிறார்", other: "பெறுகிறது") }.
sowing-stop = அடுத்த குழி { $hole } காலி; விதைப்பு நிற்கிறது.
sowing-stop-nothing = அடுத்த குழி { $hole } காலி; அள்ள எதுவும் இல்லை.
sowing-endless = இந்த விதைப்பு ஓயாமல் சுற்றும்; எனவே முறை முடிகிறது.
sowing-too-long = 1,000 தடவை எடுத்து விதைத்தாயிற்று; எனவே முறை முடிகிறது.
sowing-kasi = அடுத்த குழி { $hole } காசி; அதனால் முறை முடிகிறது.
sowing-claim = { $side } காசி { $hole } இல் உரிமை { AGREE($side-is, you: "பெறுகிறீர்கள்", person: "பெறுகிறார்", other: "பெறுகிறது") }.
sowing-claim-again = { $side } காசி { $hole } இல் முன்பே உரிமை { AGREE($side-is, you: "பெற்றுவிட்டீர்கள்", person: "பெற்றுவிட்டார்", other: "பெற்றுவிட்டது") }; முறை முடிகிறது.
sowing-payout = காசி { $hole } இலிருந்து { $side } { $seeds ->
        [one] ஒரு காயைப்
       *[other] { $seeds } காய்களைப்
    } { AGREE($side-is, you: "பெறுகிறீர்கள்", person: "பெறுகிறார்", other: "பெறுகிறது") }.
sowing-payout-shared = காசி { $hole } இலிருந்து ஆளுக்கு { $seeds ->
        [one] ஒரு காய்
       *[other] { $seeds } காய்கள்
    }.
sowing-payout-nothing = காசி { $hole } இல் கொடுக்கப் போதிய காய் இல்லை.
sowing-unclaimed = காசி { $hole } இல் யாருக்கும் உரிமை இல்லை; காய்கள் அதிலேயே இருக்கும்.
sowing-capture = { $side } { $hole } இலுள்ள { $seeds ->
        [one] காயை
       *[other] { $seeds } காய்களை
    } { AGREE($side-is, you: "அள்ளுகிறீர்கள்", person: "அள்ளுகிறார்", other: "அள்ளுகிறது") }.
sowing-pass = விதைக்கக் காய் இல்லாததால் { $side } முறையை { AGREE($side-is, you: "விடுகிறீர்கள்", person: "விடுகிறார்", other: "விடுகிறது") }.
sowing-board-empty = பலகை காலி; சுற்று { $round } முடிந்தது.
sowing-only-kasis = காசிகளில் மட்டுமே காய் உள்ளது; சுற்று { $round } முடிந்தது.
sowing-row-empty = { $side-is ->
        [you] உங்கள்
       *[other] { $side }
    } வரிசையில் காய் இல்லை; சுற்று { $round } முடிந்தது.
sowing-repetition = ஒரே நிலை மூன்று தடவை வந்ததால் சுற்று { $round } முடிந்தது; மீதிக் காய்கள் பங்கிடப்படுகின்றன.
sowing-refill = { $side } இருப்பிலிருந்து வரிசையை { AGREE($side-is, you: "நிரப்புகிறீர்கள்", person: "நிரப்புகிறார்", other: "நிரப்புகிறது") }.
sowing-blind = { $hole } ஐ நிரப்ப { $side-is ->
        [you] உங்கள்
       *[other] { $side }
    } இருப்பு போதவில்லை; அது மூடப்படுகிறது.

sowed = { $side } { $hole } ஐ { AGREE($side-is, you: "விதைத்தீர்கள்", person: "விதைத்தார்", other: "விதைத்தது") }.
sowed-and-captured = { $side } { $hole } ஐ விதைத்து { $seeds ->
        [one] ஒரு காயை
       *[other] { $seeds } காய்களை
    } { AGREE($side-is, you: "அள்ளினீர்கள்", person: "அள்ளினார்", other: "அள்ளியது") }.
sowed-cows = { $side } { $cows ->
        [one] ஒரு பசுவைப்
       *[other] { $cows } பசுக்களைப்
    } { AGREE($side-is, you: "பெற்றீர்கள்", person: "பெற்றார்", other: "பெற்றது") }.
sowed-claim = { $side } காசி { $hole } இல் உரிமை { AGREE($side-is, you: "பெற்றீர்கள்", person: "பெற்றார்", other: "பெற்றது") }.
sowed-reserve = { $side-is ->
        [you] உங்கள்
       *[other] { $side }
    } இருப்பில் { $seeds }.

moved-leopard-placed = { $point } இல் சிறுத்தை வைக்கப்பட்டது.
moved-cow-placed = { $point } இல் பசு வைக்கப்பட்டது.
moved-leopard = சிறுத்தை { $from } இலிருந்து { $to } க்கு நகர்ந்தது.
moved-cow = பசு { $from } இலிருந்து { $to } க்கு நகர்ந்தது.
moved-jump = சிறுத்தை { $from } இலிருந்து { $to } க்குத் தாண்டி, { $over } பசுவைப் பிடித்தது.
moved-chain = சிறுத்தை { $from } இலிருந்து { $to } க்குத் தாண்டி, { $cows } பசுக்களைப் பிடித்தது.
chain-open = மீண்டும் தாண்டுங்கள், அல்லது நிற்கச் சிறுத்தையைச் சொடுக்குங்கள்.

board-sentences = { $first } { $second }
