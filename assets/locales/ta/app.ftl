### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/app.ftl, and the glossary is in docs/reference/translating.md.

title = { $name } – Pasu
title-modified = • { $name } – Pasu
cannot-start = Pasu-வைத் தொடங்க முடியவில்லை
cannot-start-text = Pasu தன் சாளரத்தைத் திறக்க முடியவில்லை. ஒரு திரையும், OpenGL 2 அல்லது அதற்குப் பிந்தைய வரைகலை இயக்கியும் தேவை. வரைகலை இயக்கியைப் புதுப்பித்துப் பாருங்கள். கணினி கூறுவது: { $cause }

apply = சரி
cancel = ரத்து
close = மூடு
dismiss = மூடிவிடு
open = திற
start = தொடங்கு
name = பெயர்
game = ஆட்டம்
rules = விதிகள்
level = மட்டம்
percent = { $number }%

home = முகப்பு
tagline = தமிழ்நாடு, இலங்கையின் இரு பலகை விளையாட்டுகள்
blurb-pallankuli = பதினான்கு குழிகளில் விதைத்து, அதிகக் காய்களைச் சேருங்கள்.
blurb-deviyan = இரு சிறுத்தைகள் 24 பசுக்களை வேட்டையாடும். மடக்கினால் பசுக்கள் வெல்லும்.
play-game = { $game } விளையாடு
continue-game = தொடர்: { $game }
back-to-game = திரும்பு: { $game }

menu-all = பட்டி
menu-game = ஆட்டம்
menu-edit = திருத்து
menu-view = காட்சி
menu-learn = பழகு
menu-new = புதிய ஆட்டம்…
menu-open = திற…
menu-recent = அண்மையவை
menu-save = சேமி
menu-save-as = வேறு பெயரில் சேமி…
menu-share = பகிர்…
menu-details = ஆடுவோர், விவரங்கள்…
menu-resign = விட்டுக்கொடு…
menu-draw = சமநிலைக்கு ஒப்புக்கொள்
menu-quit = வெளியேறு
menu-copy-game = ஆட்டத்தை நகலெடு
menu-copy-moves = நகர்வுகளை நகலெடு
menu-copy-position = நிலையை நகலெடு
menu-paste = ஒட்டு
menu-zoom-in = பெரிய எழுத்து
menu-zoom-out = சிறிய எழுத்து
menu-zoom-reset = இயல்பான எழுத்து
menu-full-screen = முழுத்திரை
menu-settings = அமைப்புகள்…
mode-play = விளையாடு
mode-study = ஆய்வு
mode-puzzle = புதிர்
switch-mode = ஆட்டத்துக்கும் ஆய்வுக்கும் மாறு
undo = பின்வாங்கு
redo = மீண்டும் செய்
flip = பலகையைத் திருப்பு

new-game = புதிய ஆட்டம்
opponent = எதிராளி
opponent-computer = கணினி
opponent-friend = நண்பர்
opponent-nobody = பார்க்க மட்டும்
you-play = உங்கள் தரப்பு
your-name = உங்கள் பெயர்
level-title = மட்டம் { $number }, { $name }
level-suggested = உங்களுக்கு ஏற்றது: { $level }.
length = ஆட்ட அளவு
length-rounds = { $rounds ->
        [one] 1 சுற்று
       *[other] { $rounds } சுற்றுகள்
    }
length-unlimited = இறுதிவரை
length-unlimited-note = ஒருவரால் ஒரு குழியைக்கூட நிரப்ப முடியாமல் போகும் வரை மரபு ஆட்டம் தொடரும். பல மணி நேரம் ஆகலாம்.
house-rules = வீட்டு விதிகள்
preset-pallankuli = வழக்கம்
preset-pallankuli-note = வலஞ்சுழியாக விதைத்து, காலிக் குழிக்கு எதிர்க் குழியை அள்ளுங்கள்.
preset-tamil-nadu = தமிழ்நாடு
preset-tamil-nadu-note = இடஞ்சுழியாக விதைத்து, காலிக் குழிக்கு அடுத்த குழியை அள்ளுங்கள். வரிசை காலியானால் சுற்று முடியும்.
preset-five-seeds = ஐந்து காய்
preset-five-seeds-note = தமிழ்நாட்டு ஆட்டம்; குழிக்கு ஐந்து காய்கள்.
preset-kasi = காசி
preset-kasi-note = குழிக்குப் பன்னிரண்டு காய்கள்; ஆறு சேர்ந்தால் பசு. நடுக் குழிகள் உரிமை கோர வேண்டிய காசிகள்.
preset-small-kasi = சின்னக் காசி
preset-small-kasi-note = குழிக்கு ஆறு காய்கள். நடுக் குழிகள் உரிமை கோர வேண்டிய காசிகள்.
preset-olinda = ஒலிந்த கெளிய
preset-olinda-note = இலங்கையின் ஆட்டம்: குழிக்கு நான்கு காய்கள், பசு இல்லை, தொடர்ந்து அள்ளலாம்.
preset-brisk = சிறு வேட்டை
preset-brisk-note = சிறுத்தைகள் எட்டுப் பசுக்களைப் பிடிக்க வேண்டும்; எல்லாப் பசுக்களையும் வைத்த பின், மடக்க மொத்தம் { $patience } அடிகள்தான்.
preset-deviyan = வழக்கம்
preset-deviyan-note = சிறுத்தைகள் எட்டுப் பசுக்களைப் பிடிக்க வேண்டும்; பசுக்கள் 200 அடிகளுக்குள் மடக்க வேண்டும்.
preset-long-hunt = நீண்ட வேட்டை
preset-long-hunt-note = சிறுத்தைகள் பன்னிரண்டு பசுக்களைப் பிடிக்க வேண்டும்; பசுக்களுக்கு அடிக் கணக்கு இல்லை.
preset-fierce = கடும் வேட்டை
preset-fierce-note = தாண்ட முடிந்தால் சிறுத்தை தாண்டியே ஆக வேண்டும்; அதே நகர்வில் தொடர்ந்தும் தாண்டலாம்.

rule-and-value = { $rule }: { $value }
rule-rounds = சுற்றுகள்
rule-rounds-unlimited = இறுதிவரை
rule-seeds = குழிக்குக் காய்
rule-capture = அள்ளுவது
rule-capture-opposite = காலிக் குழிக்கு எதிர்க் குழி
rule-capture-beyond = காலிக் குழிக்கு அடுத்த குழி
rule-capture-both = அடுத்த குழியும் அதன் எதிர்க் குழியும்
rule-capture-onward = அடுத்த குழி; பின் தொடர்ச்சி
rule-capture-run = அடுத்த குழி, மீண்டும் மீண்டும்
rule-cow = பசுக்கள்
rule-cow-owner = குழியின் உரிமையாளருக்கு
rule-cow-sower = விதைப்பவருக்கு
rule-cow-none = அங்கேயே இருக்கும்
rule-cow-size = பசுவுக்குக் காய்
rule-leftover = குழிக்குப் போதாத காய்கள்
rule-leftover-hole = அடுத்த குழியில் இடப்படும்
rule-leftover-reserve = இருப்பிலேயே இருக்கும்
rule-kasi = காசி
rule-kasi-no = இல்லை, எல்லாக் குழிகளும் ஒன்றே
rule-kasi-yes = ஆம், நடுக் குழிகள் காசி
rule-round-end = சுற்று முடிவது
rule-round-end-board-empty = பலகை காலியானதும்
rule-round-end-row-empty = ஆடுபவரின் வரிசை காலியானதும்
rule-direction = திசை
rule-direction-clockwise = வலஞ்சுழி
rule-direction-anticlockwise = இடஞ்சுழி
rule-kills = பிடிக்க வேண்டியவை
rule-patience = மடக்க அடிகள்
rule-patience-unlimited = வரம்பில்லை
rule-count-from = அடிக் கணக்கின் தொடக்கம்
rule-count-from-capture = கடைசியாக வைத்தது அல்லது பிடித்தது
rule-count-from-placement = கடைசியாக வைத்தது மட்டும்
rule-must-capture = கட்டாயத் தாண்டல்
rule-must-capture-no = இல்லை, தாண்டாமலும் விடலாம்
rule-must-capture-yes = ஆம், முடியும்போதெல்லாம்
rule-chains = தொடர் தாண்டல்
rule-chains-no = இல்லை, நகர்வுக்கு ஒன்றுதான்
rule-chains-yes = ஆம், தொடர்ந்து தாண்டலாம்
rules-default = வழக்கமான விதிகள்

you = நீங்கள்
seat-person = ஒரு நபர்
seat-computer = கணினி, { $level }
status-to-move = முறை
status-winner = வெற்றி

blind-holes = { $count ->
        [one] மூடிய குழி: { $holes }
       *[other] மூடிய குழிகள்: { $holes }
    }
round = சுற்று { $round }
round-opened = { $round }, முதலில் { $opener }
phase-placing-leopards = சிறுத்தைகளை வைத்தல்
phase-placing-cows = பசுக்களை வைத்தல்
phase-moving = எல்லாப் பசுக்களும் வைக்கப்பட்டன

your-move = உங்கள் முறை: { $prompt }
their-move = { $player }: { $prompt }
prompt-sow = ஒரு குழியை எடுங்கள்.
prompt-place-leopard = சிறுத்தையை வையுங்கள்.
prompt-move-leopard = நகருங்கள் அல்லது தாண்டுங்கள்.
prompt-must-jump = ஒரு பசுவைத் தாண்டுங்கள்.
prompt-place-cow = பசுவை வையுங்கள்.
prompt-move-cow = பசுவை நகர்த்துங்கள்.
thinking = { $side } { AGREE($side-is, many: "யோசிக்கின்றன", other: "யோசிக்கிறது") }
computer-waits = ஆட்டம் நிறுத்தி வைக்கப்பட்டுள்ளது. { $side } ஆட “{ move-now }” என்பதை அழுத்துங்கள்.
computer-failed = கணினியால் யோசித்து முடிக்க முடியவில்லை; அதனால் விதிப்படியான முதல் நகர்வை ஆடியது.
refused-computers-turn = இது கணினியின் முறை. உங்கள் முறைக்குக் காத்திருங்கள்.
move-now = உடனே விளையாடு
pause-game = இடைநிறுத்து
hint = யோசனை
hint-seeking = சிறந்த நகர்வைத் தேடுகிறது…
hint-plain = { $step } ஆடிப் பாருங்கள்.
hint-because = { $step } ஆடிப் பாருங்கள்: இது { $reason }.
pause-sowing = விதைப்பை இடைநிறுத்து
resume-sowing = தொடர்ந்து விதை
step-sowing = ஒரு காயை விதை
copied = நகலெடுக்கப்பட்டது.

round-won = சுற்று { $round }: { $winner } { AGREE($winner-is, you: "வென்றீர்கள்", person: "வென்றார்", other: "வென்றது") }, { $most }–{ $least }
round-level = சுற்று { $round } சமநிலை, தலா { $seeds }
round-ended-board-empty = விதைக்கக் காய் எதுவும் மிஞ்சவில்லை.
round-ended-row-empty = { $side-is ->
        [you] உங்கள்
       *[other] { $side }
    } வரிசையில் காய் இல்லாததால் { $taker } மீதி { $seeds ->
        [one] ஒரு காயை
       *[other] { $seeds } காய்களை
    } { AGREE($taker-is, you: "எடுத்தீர்கள்", person: "எடுத்தார்", other: "எடுத்தது") }.
round-ended-repetition = ஒரே நிலை மூன்றாவது தடவை வந்ததால் மீதிக் காய்கள் பங்கிடப்பட்டன: { $south } { $south-seeds }, { $north } { $north-seeds }.
round-next = அடுத்து { $opener } { AGREE($opener-is, you: "தொடங்குவீர்கள்", person: "தொடங்குவார்", other: "தொடங்கும்") }.
next-round = அடுத்த சுற்று
outcome-draw = சமநிலை
play-again = மீண்டும் விளையாடு
resign = விட்டுக்கொடு
resign-title = விட்டுக்கொடுக்கவா?
resign-text = { $side } ஆட்டத்தை { AGREE($side-is, you: "இழப்பீர்கள்", person: "இழப்பார்", other: "இழக்கும்") }.
resign-undo = “பின்வாங்கு” மூலம் இதைத் திரும்பப் பெறலாம்.
resign-counts = “பின்வாங்கு” மூலம் தொடர்ந்து ஆடலாம்; ஆனால் தோல்வி உங்கள் முடிவுகளில் இருக்கும்.

den-held = சிறுத்தைகளுக்குக் குகை கிடைத்துவிட்டது
den-why = குகை ஒரு பாதுகாப்பான மூலை. { $triangle } பசுக்களால் நிரம்பாது; கவனமான சிறுத்தைகள் அடிகள் தீரும் வரை அங்கே நகரலாம்.
den-why-unlimited = குகை ஒரு பாதுகாப்பான மூலை. { $triangle } பசுக்களால் நிரம்பாது; கவனமான சிறுத்தைகள் அங்கே முடிவின்றி நகரலாம்.
den-hold = { $moves ->
        [one] பாதுகாப்பான குகை கிடைத்துவிட்டது! இன்னும் ஒரு நகர்வு தக்கவைத்தால் பசுக்கள் விட்டுக்கொடுக்கும்.
       *[other] பாதுகாப்பான குகை கிடைத்துவிட்டது! இன்னும் { $moves } நகர்வுகள் தக்கவைத்தால் பசுக்கள் விட்டுக்கொடுக்கும்.
    }

history-start = ஆட்டத் தொடக்கம்
history-resigned = விட்டுக்கொடுத்தது
history-awarded = பதிவான முடிவு
history-draw = சமநிலை
move-of = நகர்வு { $number } / { $total }
first-move = முதல் நகர்வு
previous-move = முந்தைய நகர்வு
next-move = அடுத்த நகர்வு
last-move = கடைசி நகர்வு
autoplay = தானாக ஓடவிடு
autoplay-stop = ஓட்டத்தை நிறுத்து
previous-variation = முந்தைய மாற்று வழி
next-variation = அடுத்த மாற்று வழி

open-title = ஆட்டத்தைத் திற
save-title = ஆட்டத்தைச் சேமி
export-title = பகிரச் சேமி
all-files = எல்லாக் கோப்புகளும்
saved = { $name } சேமிக்கப்பட்டது.
exported = நகல் { $name } சேமிக்கப்பட்டது.
open-failed = கோப்பைத் திறக்க முடியவில்லை
open-failed-text = { $cause }. இந்தக் கோப்பை யாராவது அனுப்பியிருந்தால், மீண்டும் அனுப்பச் சொல்லலாம்.
open-partial = படிக்க முடிந்ததைத் திற
save-failed = ஆட்டம் சேமிக்கப்படவில்லை
export-failed = நகலைச் சேமிக்க முடியவில்லை
paste-failed = இதை ஒட்ட முடியாது
paste-failed-text = { $cause }. நகலெடுத்ததைச் சரிபார்த்து மீண்டும் ஒட்டுங்கள்.
paste-too-long = இந்த இடத்துக்கு அந்த உரை மிகவும் நீளமானது. சிறிய பகுதியை நகலெடுங்கள்.
own-file-trouble = Pasu-வின் கோப்பு ஒன்றில் சிக்கல்
unsaved-title = ஆட்டத்தைச் சேமிக்கவா?
unsaved-file = உங்கள் மாற்றங்கள் இன்னும் { $name } கோப்பில் இல்லை. சேமிக்காவிட்டால் அந்தக் கோப்பு மாறாது; உங்கள் ஆட்டம் என் ஆட்டங்களில் இருக்கும்.
do-not-save = சேமிக்க வேண்டாம்
replace = மாற்று
replace-title = கோப்பை மாற்றவா?
replace-text = { $name } என்ற கோப்பு ஏற்கெனவே உள்ளது. மாற்றினால் அதிலுள்ளது அழிந்துவிடும்.
changed-title = கோப்பு மாறியுள்ளது
changed-text = நீங்கள் திறந்த பிறகு { $name } வேறெங்கோ திருத்தப்பட்டுள்ளது. மாற்றினால் அந்தத் திருத்தங்கள் அழிந்துவிடும்.
chooser-waiting = திறந்துள்ள சாளரத்தில் ஒரு கோப்பைத் தேர்ந்தெடுங்கள்.
chooser-use-own = சாளரம் தெரியவில்லை
chooser-up = மேலே
chooser-name = கோப்புப் பெயர்
chooser-unreadable = இந்தக் கோப்புறையைப் படிக்க முடியவில்லை: { $cause }

details = ஆடுவோர், விவரங்கள்
details-title = தலைப்பு
details-date = தேதி

settings = அமைப்புகள்
setting-language = மொழி
language-system = தானாக
setting-theme = நிறங்கள்
theme-system = தானாக
theme-light = ஒளி
theme-dark = இருள்
theme-high-contrast = மிகத் தெளிவு
setting-zoom = எழுத்தளவு
setting-zoom-most = இந்தத் திரையில் எழுத்து இதைவிடப் பெரிதாகாது.
setting-zoom-note = சாளரத்தில் இடம் உள்ளவரை மட்டுமே எழுத்து பெரிதாகும். மேலும் பெரிதாக்கச் சாளரத்தைப் பெரிதாக்குங்கள்.
setting-speed = வேகம்
setting-reduced-motion = அசைவைக் குறை
setting-mute = ஒலியை நிறுத்து
setting-counts = எண்ணிக்கையைக் காட்டு
setting-counts-note = உண்மைப் பலகையில் எண்ணாமல் கண்ணாலேயே கணிப்பார்கள். இங்கே எண்கள் கற்றுக்கொள்ள உதவும்.
setting-tilted = சாய்ந்த 3D பலகை
setting-threats = ஆபத்திலுள்ள பசுக்களைக் குறி
setting-room = சிறுத்தைகள் நடக்கும் இடத்தைக் காட்டு

about = Pasu பற்றி
about-text = தமிழ்நாட்டின் பல்லாங்குழி, இலங்கையின் திவியன் கெளிய: இரண்டிலும் பசுவே முக்கியம். அதனால்தான் இதன் பெயர் “பசு”.
about-licence = MIT அல்லது Apache 2.0 உரிமத்தில் வரும் கட்டற்ற மென்பொருள். Noto எழுத்துருக்கள் SIL Open Font License உரிமத்தில் உள்ளன.
about-translations = தமிழ், சிங்கள, பிரெஞ்சு உரைகளைச் செயற்கை நுண்ணறிவு எழுதியது; தாய்மொழியாளர்கள் இன்னும் சரிபார்க்கவில்லை.
