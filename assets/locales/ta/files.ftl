### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/files.ftl, and the glossary is in docs/reference/translating.md.

ending-resigned = { $side } { AGREE($side-is, you: "விட்டுக்கொடுத்தீர்கள்", person: "விட்டுக்கொடுத்தார்", many: "விட்டுக்கொடுத்தன", other: "விட்டுக்கொடுத்தது") }
ending-draw-agreed = இருவரும் சமநிலைக்கு ஒப்புக்கொண்டனர்
ending-awarded = { $side } வென்றதாக ஆட்டம் பதிவு செய்யப்பட்டுள்ளது

edit-no-draw = { $game } விளையாட்டில் சமநிலை கிடையாது
edit-not-a-move = நகர்வுக்கு மட்டுமே குறியிடலாம்
edit-delete-start = தொடக்க நிலையை நீக்க முடியாது
edit-deleted = அந்த நகர்வு நீக்கப்பட்டுவிட்டது
limit-bytes = ஆட்டக் கோப்பு அதிகபட்சம் { $mebibytes } MiB தான் இருக்கலாம்
limit-moves = மாற்று வழிகளையும் சேர்த்து ஓர் ஆட்டத்தில் அதிகபட்சம் பத்து இலட்சம் நகர்வுகள்தான் இருக்கலாம்
limit-comment = ஒரு குறிப்பு அதிகபட்சம் { $kibibytes } KiB தான் இருக்கலாம்

cannot-open = { $file } கோப்பைத் திறக்க முடியவில்லை: { $cause }
cannot-make-folder = { $folder } கோப்புறையை உருவாக்க முடியவில்லை: { $cause }
cannot-save = { $file } கோப்பைச் சேமிக்க முடியவில்லை: { $cause }
at-line = வரி { $line }: { $cause }
in-variation = மாற்று வழி { $id }: { $cause }
at-move = நகர்வு { $number }, “{ $text }”: { $cause }
at-ending = முடிவு “{ $text }”: { $cause }

disk-not-found = அப்படி ஒரு கோப்போ கோப்புறையோ இல்லை
disk-not-allowed = அனுமதி இல்லை
disk-read-only = இந்த வட்டைப் படிக்க மட்டுமே முடியும்
disk-locked = இந்தக் கோப்பைப் படிக்க மட்டுமே முடியும்
disk-full = வட்டு நிரம்பிவிட்டது
disk-folder = அது கோப்பு அல்ல, கோப்புறை
disk-stream = அது கோப்பு அல்ல, குழாய் அல்லது சாதனம்
disk-in-cloud = அது iCloud-இல் உள்ளது, இன்னும் பதிவிறக்கப்படவில்லை
disk-in-use = வேறொரு Pasu சாளரம் அதைப் பயன்படுத்துகிறது
job-died = Pasu-வின் உள்ளே ஏற்பட்ட பிழையால் அது நின்றுவிட்டது
disk-other = கணினி “{ $detail }” என்கிறது

file-empty = கோப்பு காலியாக உள்ளது
file-not-pasu = இது Pasu ஆட்டக் கோப்பு அல்ல; அதில் நெளி அடைப்புக்குள் "format": "pasu" இருக்கும்
file-other-format = இது Pasu ஆட்டக் கோப்பு அல்ல: இதன் "format", "pasu" என்றில்லாமல் “{ $found }” என்றுள்ளது
file-not-unicode = உரை UTF-8 இல் இல்லை; கோப்பை ஓர் உரைத் திருத்தியில் திறந்து, Save As மூலம் UTF-8 ஆகச் சேமியுங்கள்
file-has-zeros = கோப்பில் சுழிய பைட்டுகள் உள்ளதால் அது UTF-8 அல்ல: குறியில்லாத UTF-16 ஆக இருக்கலாம், அல்லது உரையே இல்லாமல் இருக்கலாம்; அதை ஓர் உரைத் திருத்தியில் திறந்து, Save As மூலம் UTF-8 ஆகச் சேமியுங்கள்
file-cut-short = கோப்பு பாதியில் முடிகிறது: அது துண்டிக்கப்பட்டுள்ளது, அல்லது மூடும் மேற்கோள் குறியோ அடைப்போ இல்லை
file-not-json = “{ $near }” அருகே JSON பிழையாக உள்ளது ({ $detail })
file-newer = கோப்பின் பதிப்பு { $version }; இந்த Pasu படிப்பது பதிப்பு { $known }; எனவே புதிய Pasu தேவை
file-no-such-version = “{ $version }” என்ற பதிப்பு கிடையாது: இந்த Pasu படிப்பது பதிப்பு { $known }
file-key-missing = "{ $key }" இல்லை
file-key-twice = "{ $key }" வெவ்வேறு மதிப்புகளுடன் இரண்டு தடவை உள்ளது
file-not-text = மேற்கோள் குறிக்குள் உரை வேண்டும்; இருப்பது “{ $found }”
file-not-number = “{ $found }” இங்கே வரக்கூடிய முழு எண் அல்ல
file-not-list = சதுர அடைப்புக்குள் பட்டியல் வேண்டும்; இருப்பது “{ $found }”
file-not-object = நெளி அடைப்புக்குள் பெயர்களும் மதிப்புகளும் வேண்டும்; இருப்பது “{ $found }”
file-not-puzzle = "puzzle" என்பது true, false அல்லது "grade" உள்ள பொருளாக இருக்க வேண்டும்; இருப்பது “{ $found }”
file-not-ending = { $game } விளையாட்டில் “{ $found }” என்ற முடிவு இல்லை: இருப்பவை { $known }
file-not-mark = “{ $found }” ஒரு குறி அல்ல: !!, !, !?, ?!, ?, ?? ஆகியவையே குறிகள்
file-note-outside = நகர்வு “{ $key }” க்குக் குறிப்போ குறியோ உள்ளது; ஆனால் உடன் வரும் நகர்வுகளில் அது இல்லை
file-no-such-line = ஒரு மாற்று வழி, தனக்கு முன் வராத வழி { $id } இலிருந்து பிரிகிறது
file-id-twice = "id" { $id } ஏற்கெனவே பயனில் உள்ளது (0 என்பது முதன்மை வழி)
file-branch-outside = ஒரு மாற்று வழி நகர்வு { $after } க்குப் பின் பிரிகிறது; { $first } முதல் { $last } வரையான நகர்வுகளுக்குப் பின்தான் பிரியலாம்

paste-empty = ஒட்டுவதற்கு எதுவும் இல்லை
paste-unknown = “{ $text }” ஆட்டமோ நகர்வோ நிலையோ அல்ல

store-set-aside = { $file } சேதமடைந்திருந்ததால் { $name } என்ற பெயரில் ஒதுக்கி வைக்கப்பட்டது.
store-unreadable = { $file } கோப்பைப் படிக்க முடியவில்லை: { $cause }.

export-unknown-kind = பெயர் .png, .svg, .html அல்லது .txt என முடிய வேண்டும்
export-unknown-picture = காலிப் பலகையின் பெயர் .png அல்லது .svg என முடிய வேண்டும்
export-over-games = இது { $count } ஆட்டங்கள் உள்ள கோப்பை அழித்துவிடும்; வேறு பெயரைத் தேர்ந்தெடுங்கள்
export-left-out = { $count } ஆட்டங்களில் { $bad } படிக்க முடியவில்லை; மற்றவை எழுதப்பட்டன
export-no-such-move = { $moves ->
        [one] நகர்வு { $wanted } இல்லை: ஆட்டத்தில் ஒரு நகர்வுதான் உள்ளது
       *[other] நகர்வு { $wanted } இல்லை: ஆட்டத்தில் { $moves } நகர்வுகள்தான் உள்ளன
    }

page-player = { $side }: { $name }
page-start = தொடக்கம்
page-count = நகர்வு { $number } / { $last }
page-round = சுற்று { $round }
page-to-move = { $side } ஆட வேண்டும்
page-won = { $side } { AGREE($side-is, you: "வென்றீர்கள்", person: "வென்றார்", many: "வென்றன", other: "வென்றது") }: { $reason }.
page-drawn = சமநிலை: { $reason }.
page-moves = நகர்வுகள்
page-first = தொடக்கத்துக்குச் செல்
page-previous = முந்தைய நகர்வு
page-play = நகர்வுகளை ஓடவிடு
page-next = அடுத்த நகர்வு
page-last = முடிவுக்குச் செல்
page-aside = இது உண்மையில் ஆடப்பட்டது அல்ல.
page-back = ஆட்டத்துக்குத் திரும்பு
page-variation = மாற்று வழி { $id }: ஆட்டத்தின் நகர்வு { $number } க்குப் பதிலாக
page-inner-variation = மாற்று வழி { $id }: மாற்று வழி { $from } இன் நகர்வு { $number } க்குப் பதிலாக
page-refilled = இருவரும் தம் விதைகளால் வரிசையை மீண்டும் நிரப்புகிறார்கள்; புதிய சுற்று தொடங்குகிறது.
page-blind = நிரப்ப விதை இல்லாததால் இந்தச் சுற்றில் மூடப்பட்ட குழிகள்: { $holes }.
page-how-to-play = ஆடுவது எப்படி
page-sow-on = கடைசி விதைக்கு அடுத்த குழியில் விதைகள் இருந்தால், அவற்றை எடுத்து அதேபோல் தொடருங்கள்.
page-chains = சிறுத்தை ஒரே நகர்வில் தொடர்ந்து தாண்டலாம்.
page-den = குகை என்பது இரண்டு சிறுத்தைகள் தொடர்ந்து நகரக்கூடிய ஒரு முக்கோணம்; அங்கே பசுக்களால் அவற்றை ஒருபோதும் அடைக்க முடியாது.
page-credit = Pasu மூலம் உருவாக்கப்பட்டது
