### The library: My games, People, and keeping every game.

## The screens

my-games = என் ஆட்டங்கள்
people = ஆடுபவர்கள்
menu-people = ஆடுபவர்களும் முடிவுகளும்
menu-find-position = இந்த நிலையை என் ஆட்டங்களில் தேடு
library-back = ஆட்டத்துக்குத் திரும்பு
library-in-progress = நடப்பவை
library-see-all = எல்லாம் ({ $count })
library-count = { $count ->
        [one] { $count } ஆட்டம்
       *[other] { $count } ஆட்டங்கள்
    }
library-found = கிடைத்தவை: { $found } / { $total }
library-empty = இன்னும் ஆட்டங்கள் இல்லை
library-empty-note = நீங்கள் ஆடும் ஒவ்வோர் ஆட்டமும் இங்கே வைக்கப்படும். ஏற்கெனவே உள்ள ஆட்டங்களை “கோப்புகள்” வழியாகச் சேர்க்கலாம்.
library-none-found = பொருந்தும் ஆட்டம் இல்லை
library-none-found-note = சொற்களைக் குறையுங்கள், அல்லது தேடலை அழியுங்கள்.

## Searching and sorting

library-search = தேடு
library-search-hint = பெயர், குறிப்பு, தேதி (2026-03)
library-clear = தேடலை அழி
library-position = பலகையின் நிலை
library-position-note = திறந்துள்ள ஆட்டத்தின் நிலையை அடையும் ஆட்டங்கள் மட்டும்.
library-player = ஆடுபவர்
library-players = ஆடியவர்கள்
library-game-and-rules = ஆட்டம், விதிகள்
library-result = முடிவு
library-length = நகர்வு
library-any = எல்லாம்
library-finished = முடிந்தவை
library-sort-by = வரிசைப்படுத்து: { $column }

## One game in a list. $name is a person, a side or the computer.

library-computer = { $name } (மட்டம் { $level })
library-level = நிலை { $level }
library-unnamed = பெயரில்லை
library-you-won = நீங்கள் வென்றீர்கள்
library-won = வெற்றி: { $name }
library-your-turn = உங்கள் முறை
library-turn = முறை: { $name }
library-moves = { $count ->
        [one] { $count } நகர்வு
       *[other] { $count } நகர்வுகள்
    }
library-accuracy-of = மதிப்பெண் { $percent }%
library-versions = { $count } பதிப்புகள்
library-changed-on = மாற்றியது: { $date }, { $time }
library-damaged = சேதமடைந்தது: { $name }
library-more = மேலும்: { $name }
library-rename = பெயர் மாற்று…
library-rename-title = ஆட்டத்துக்குப் பெயரிடு
library-export = நகலைச் சேமி…
library-delete = நீக்கு
library-deleted = நீக்கப்பட்டது: { $name }

## The folder, and work on many games at once

library-files = கோப்புகள்
library-import = கோப்புறையிலிருந்து ஆட்டங்களைச் சேர்…
library-export-listed = இந்த ஆட்டங்களின் நகல்களைச் சேமி…
library-folder = உங்கள் ஆட்டக் கோப்புகள் உள்ள இடம்: { $folder }
library-copy-path = இந்தப் பாதையை நகலெடு
library-move = வேறு கோப்புறைக்கு மாற்று…
library-import-title = ஆட்டங்கள் உள்ள கோப்புறை
several-title = { $name } கோப்பில் { $count } ஆட்டங்கள்
several-note = திறக்க ஒன்றைத் தேர்ந்தெடுங்கள். கோப்பு மாறாது.
several-add-all = எல்லாவற்றையும் என் ஆட்டங்களில் சேர்
several-place = { $name } கோப்பின் ஆட்டம் { $number }
several-delete = { $name } கோப்பையும் அதன் எல்லா ஆட்டங்களையும் நீக்கு
library-export-title = நகல்களுக்கு ஒரு கோப்புறையைத் தேர்ந்தெடுங்கள்
library-move-title = ஆட்டங்களை வைக்கும் கோப்புறை
chooser-folder-name = கோப்புறைப் பெயர்
chooser-use-folder = இந்தக் கோப்புறை
library-reading = ஆட்டங்கள் படிக்கப்படுகின்றன…
library-importing = ஆட்டங்கள் சேர்க்கப்படுகின்றன…
library-exporting = நகல்கள் சேமிக்கப்படுகின்றன…
library-moving = ஆட்டங்கள் இடம் மாறுகின்றன…
library-reviewing = மீளாய்வு நடக்கிறது…
library-stop = நிறுத்து
library-imported = சேர்த்த ஆட்டங்கள்: { $count }.
library-exported = நகல் சேமித்த ஆட்டங்கள்: { $count }.
library-moved = இடம் மாறிய ஆட்டங்கள்: { $count }.
library-reviewed = மீளாய்வான ஆட்டங்கள்: { $count }.
library-known = ஏற்கெனவே இருந்தவை: { $count }.
library-failed = விடுபட்ட கோப்புகள்: { $count }

## Keeping the game on the table. Whole sentences, but for the titles.

library-refused = அதைச் செய்ய முடியவில்லை
library-left-behind = சில ஆட்டங்கள் பழைய கோப்புறையிலேயே உள்ளன
library-left-behind-text = { $folder } கிடைக்காததால் அதிலுள்ள ஆட்டங்கள் இடம் மாறவில்லை. அது திரும்பியதும், என் ஆட்டங்களில் “கோப்புகள்” வழியாக “கோப்புறையிலிருந்து ஆட்டங்களைச் சேர்” என்பதைத் தேர்ந்தெடுங்கள்.
library-cannot-keep = ஆட்டத்தை வைத்திருக்க முடியவில்லை
library-not-keeping = உங்கள் ஆட்டம் இந்தச் சாளரத்தில் மட்டுமே உள்ளது: { $cause }. Pasu தொடர்ந்து முயல்கிறது. பாதுகாப்புக்கு அதை வேறு இடத்தில் சேமியுங்கள்.
library-not-kept = ஆட்டம் வைக்கப்படவில்லை
library-is-away = ஆட்டக் கோப்புறை இல்லை
library-is-slow = வட்டு மெதுவாக உள்ளது
library-is-failing = என் ஆட்டங்களில் சிக்கல்
library-moves-wait = உங்கள் புதிய நகர்வுகள் இந்தக் கணினியில் பத்திரமாக உள்ளன. அவை தாமாகவே என் ஆட்டங்களில் சேரும்.
library-away = என் ஆட்டங்களின் கோப்புறை { $folder } காணவில்லை அல்லது காலியாக உள்ளது. அதன் வட்டைச் செருகுங்கள், அல்லது என் ஆட்டங்களில் “கோப்புகள்” > “{ library-move }” வழியாக வேறு கோப்புறையைத் தேர்ந்தெடுங்கள்
library-slow = என் ஆட்டங்கள் உள்ள வட்டு பதில் தரவில்லை
library-being-moved = உங்கள் ஆட்டங்கள் வேறு கோப்புறைக்கு மாற்றப்படுகின்றன. அது முடிந்ததும் மீண்டும் முயலுங்கள்
library-still-waiting = இந்த ஆட்டம் என் ஆட்டங்களில் சேர இன்னும் காத்திருக்கிறது. சேர்ந்ததும் மீண்டும் முயலுங்கள்
library-by-hand = இந்தக் கோப்பில் ஒருவர் தட்டச்சு செய்த சொற்கள் உள்ளன; மாற்றினால் அவை இழக்கப்படும். அதைத் திறந்து ஆட்டத்தை மாற்றுங்கள்; Pasu ஒரு நகலை வைத்துக்கொள்ளும்
library-kept-apart = இந்த ஆட்டம் வேறெங்கோ மாற்றப்பட்டது அல்லது நீக்கப்பட்டது; உங்களுடையது தனிக் கோப்பில் வைக்கப்பட்டுள்ளது.
library-kept-beside = இந்த ஆட்டத்தின் கோப்பை ஒருவர் தட்டச்சு செய்துள்ளார்; Pasu அதை மாற்றாது. உங்கள் மாற்றங்கள் புதிய கோப்பில் வைக்கப்பட்டுள்ளன.
library-unreadable = இப்போது படிக்க முடியவில்லை: { $name }
library-doubtful = இந்த ஆட்டங்களைச் சரிபாருங்கள்
library-choice-damaged = { $file } சேதமடைந்ததால் உங்கள் ஆட்டங்கள் எந்தக் கோப்புறையில் உள்ளன என்று Pasu-வுக்குத் தெரியவில்லை. என் ஆட்டங்களில் “கோப்புகள்” > “{ library-move }” வழியாக அதை மீண்டும் தேர்ந்தெடுங்கள்
deleted = நீக்கியவை
deleted-none = நீக்கிய ஆட்டங்கள் இல்லை
deleted-note = நீங்கள் நீக்கும் ஆட்டங்கள், நிரந்தரமாக அழிக்கும் வரை இந்தக் கணினியில் இங்கே இருக்கும்.
deleted-restore = மீட்டெடு
deleted-erase-all = எல்லாவற்றையும் நிரந்தரமாக அழி…
deleted-erase-title = நீக்கிய ஆட்டங்களை நிரந்தரமாக அழிக்கவா?
deleted-erase-text = அவற்றை மீண்டும் மீட்க முடியாது.
deleted-erase = நிரந்தரமாக அழி
wait-disk = வட்டுக்காகக் காத்திருக்கிறது
wait-disk-text = வட்டு பதில் தரத் தாமதமாகிறது. காத்திருக்கலாம், அல்லது ரத்து செய்து பிறகு முயலலாம்.
wait-work = மூடும் முன் முடிக்கிறது
wait-work-text = Pasu இன்னும் சேமிக்கிறது; முடிந்ததும் தானாகவே மூடும். இப்போதே மூடினால், சேமித்துக்கொண்டிருப்பது இழக்கப்படலாம்.
wait-quit-now = இருந்தாலும் மூடு
copy-failed = எதுவும் நகலெடுக்கப்படவில்லை
copy-failed-text = கணினி Pasu-வை நகலெடுக்க விடவில்லை. மீண்டும் முயலுங்கள், அல்லது “பகிர்” வழியாகச் சேமியுங்கள். அது சொன்னது: “{ $detail }”
file-name = { $name }
library-unkept-game = இந்த ஆட்டத்தை என் ஆட்டங்களில் வைக்க முடியவில்லை; சேமிக்காவிட்டால் அது இழக்கப்படும்.
library-kept-again = இந்த ஆட்டத்தின் கோப்பு காணவில்லை அல்லது சேதமடைந்திருந்தது; மீண்டும் எழுதப்பட்டது.
unsaved-changes = மாற்றங்களைச் சேமிக்கவா?
own-file-removed = { $name } நீக்கப்பட்டுள்ளது அல்லது இடம் மாற்றப்பட்டுள்ளது. ஆட்டம் என் ஆட்டங்களில் உள்ளது.
own-file-rewritten = { $name } வேறெங்கோ திருத்தப்பட்டுள்ளது. இங்குள்ளபடி ஆட்டம் என் ஆட்டங்களில் உள்ளது.

## Clauses

library-cannot-list = { $folder } கோப்புறையைப் படிக்க முடியவில்லை: { $cause }
library-changed-meanwhile = மீளாய்வின்போது அது மாற்றப்பட்டது

## In Study

library-tab = ஆடியவை
library-list-these = பட்டியல்
library-no-moves = உங்கள் ஆட்டங்களில் எதுவும் இந்த நிலையிலிருந்து தொடரவில்லை.
library-moves-for = இங்கே ஆடியவை. வெற்றி, சமம், தோல்வி ({ $side }):

## People

tally-text = வெற்றி { $won }, சமம் { $drawn }, தோல்வி { $lost }
people-empty = இன்னும் யாரும் இல்லை
people-empty-note = புதிய ஆட்டத்தில் பெயர்களைக் கொடுத்தால், ஒவ்வொருவரின் முடிவுகளும் இங்கே வரும்.
people-played = ஆடியவை
people-by-side = தரப்பு வாரியாக
people-head-to-head = நேருக்கு நேர்
people-score-against = { $name } { $won }, { $other } { $lost }
people-score-with-draws = { $score }, சமம் { $drawn }
people-rename = பெயரை மாற்று…
people-rename-title = { $name }: வேறு பெயர்
people-rename-note = இவரின் எல்லா ஆட்டங்களிலும் பெயர் மாறும். இருவரை ஒருவராக்க, ஒருவருக்கு மற்றவரின் பெயரைக் கொடுங்கள்.
people-merge = ஒருவராக்கு
people-merge-note = { $name } ஏற்கெனவே இருக்கிறார். இருவரின் ஆட்டங்களும் முடிவுகளும் ஒருவருடையவை ஆகும். இதைத் திரும்பப் பெற முடியாது.
people-merge-rivals = இருவரும் எதிரெதிராக ஆடியிருக்கிறார்கள். உண்மையிலேயே ஒருவர்தானா? அந்த ஆட்டங்கள் இனி கணக்கில் சேரா.
people-renaming = பெயர் மாறுகிறது…
people-renamed = பெயர் மாறிய ஆட்டங்கள்: { $count }.
people-over-time = காலப்போக்கில்
people-no-games = முதல் ஆட்டம் முடிந்ததும் வரைபடம் தொடங்கும்.
people-graph = கடைசி { $count } ஆட்டங்களின் வரைபடம்
people-accuracy = மதிப்பெண்
people-score = கடைசி ஐந்தின் முடிவுகள்
people-review = மீளாய்வு செய் ({ $count })
people-review-note = மதிப்பெண்ணைக் காண ஆட்டத்தை மீளாய்வு செய்யுங்கள். 100% என்றால் தவறு எதுவும் காணப்படவில்லை.
people-note = வழக்கமான தொடக்கத்திலிருந்து ஆடிய ஆட்டமே கணக்கில் சேரும். கணினியுடனான ஆட்டம் இங்கே ஆடியதாக இருக்க வேண்டும்; அதன் முதல் முடிவே நிலைக்கும்.
results-won = வெற்றி
results-drawn = சமம்
results-lost = தோல்வி

## Dates

date-month = { $month }
date-of-day = { $day }-{ $month }-{ $year }
date-of-month = { $month }-{ $year }
date-example = எடுத்துக்காட்டு: 2026-01-31. மாதமோ ஆண்டோ மட்டும் போதும்.
date-read-as = பட்டியலில் வரும் தேதி: { $date }.
date-ambiguous = இரண்டு எண்களில் எதுவும் மாதமாக இருக்கலாம். { $one } அல்லது { $other } என்று எழுதுங்கள்.
date-no-full-year = ஆண்டு இல்லை, அல்லது அதில் நான்கு இலக்கங்களும் இல்லை. 2026-01-31 போல எழுதுங்கள்.
date-not-in-calendar = நாள்காட்டியில் இப்படி ஒரு மாதமோ நாளோ இல்லை. ஆண்டு, மாதம், நாள் என்ற வரிசையில் 2026-01-31 போல எழுதுங்கள்.
date-not-understood = இதைத் தேதியாகப் படிக்க முடியவில்லை. 2026-01-31 போல எழுதுங்கள்.
date-which-month = எந்த மாதம்?
date-which-year = எந்த ஆண்டு?
date-no-such-day = இல்லாத நாள்
date-unclear = தேதி அல்ல
