### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/engine.ftl, and the glossary is in docs/reference/translating.md.

level-1 = ආධුනික
level-2 = පහසු
level-3 = මධ්‍යම
level-4 = දක්ෂ
level-5 = ප්‍රබල
level-6 = ශූර

reason-sow-only-move = ඇති එකම ඇදුමයි
reason-sow-captures = { $seeds ->
        [0] වටය අවසානයේ ගබඩාව { $total }ක් කරනවා
       *[other] { $seeds }ක් ගෙන, වටය අවසානයේ ගබඩාව { $total }ක් කරනවා
    }
reason-sow-patient = { $seeds ->
        [0] දැන් කිසිවක් නොගත්තත්, වටය අවසානයේ ගබඩාව { $total }ක් කරනවා
       *[other] දැන් { $seeds }ක් පමණක් ගත්තත්, වටය අවසානයේ ගබඩාව { $total }ක් කරනවා
    }
reason-sow-estimate = { $seeds ->
        [0] වටය අවසානයේ ගබඩාව { $total }ක් පමණ කරාවි
       *[other] { $seeds }ක් ගෙන, වටය අවසානයේ ගබඩාව { $total }ක් පමණ කරාවි
    }
reason-sow-score = වටය අවසානයේ ගබඩා { $total }–{ $other } කරනවා
reason-sow-score-estimate = වටය අවසානයේ ගබඩා { $total }–{ $other } පමණ කරාවි
reason-sow-claims = { $hole } කාසි වළට හිමිකම් කියා, { $score }
reason-sow-fewer-but-wins = { $seeds ->
        [1] මේ වටයේ { $other } ට වඩා එක ඇටයක් අඩුවෙන් ගත්තත් ජය තහවුරු කරනවා
       *[other] මේ වටයේ { $other } ට වඩා ඇට { $seeds }ක් අඩුවෙන් ගත්තත් ජය තහවුරු කරනවා
    }
reason-sow-fewer-but-sooner = { $seeds ->
        [1] මේ වටයේ { $other } ට වඩා එක ඇටයක් අඩුවෙන් ගත්තත් ඉක්මනින් දිනනවා
       *[other] මේ වටයේ { $other } ට වඩා ඇට { $seeds }ක් අඩුවෙන් ගත්තත් ඉක්මනින් දිනනවා
    }
reason-sow-fewer-but-safe = { $seeds ->
        [1] මේ වටයේ එක ඇටයක් අඩුවෙන් ගන්නවා, නමුත් { $other } ඇද්දොත් තරගය පරදිනවා
       *[other] මේ වටයේ ඇට { $seeds }ක් අඩුවෙන් ගන්නවා, නමුත් { $other } ඇද්දොත් තරගය පරදිනවා
    }
reason-sow-fewer-but-longer = { $seeds ->
        [1] මේ වටයේ { $other } ට වඩා එක ඇටයක් අඩුවෙන් ගත්තත් වැඩි වට ගණනක් ඔරොත්තු දෙනවා
       *[other] මේ වටයේ { $other } ට වඩා ඇට { $seeds }ක් අඩුවෙන් ගත්තත් වැඩි වට ගණනක් ඔරොත්තු දෙනවා
    }

loss-sow-best = { $played } හොඳම ඇදුමයි
loss-sow-equal = { $played } ද { $best } තරම්ම ඇට ගත්තා
loss-sow-seeds = { $seeds ->
        [1] { $played } නිසා එක ඇටයක් අහිමි වුණා; හොඳම ඇදුම { $best }
       *[other] { $played } නිසා ඇට { $seeds }ක් අහිමි වුණා; හොඳම ඇදුම { $best }
    }
loss-sow-seeds-estimate = { $seeds ->
        [1] { $played } නිසා ඇටයක් පමණ අහිමි වුණා; හොඳම ඇදුම { $best } බව පේනවා
       *[other] { $played } නිසා ඇට { $seeds }ක් පමණ අහිමි වුණා; හොඳම ඇදුම { $best } බව පේනවා
    }
loss-sow-same-lead = { $played } ද { $best } තරම්ම පරතරයක් රැක ගත්තා
loss-sow-lead = { $played } නිසා ඇට පරතරයෙන් { $seeds }ක් අහිමි වුණා; හොඳම ඇදුම { $best }
loss-sow-lead-estimate = { $played } නිසා ඇට පරතරයෙන් { $seeds }ක් පමණ අහිමි වුණා; හොඳම ඇදුම { $best } බව පේනවා
loss-sow-loses = { $seeds ->
        [0] { $played } අනෙකාට ස්ථිර ජයක් දුන්නා; හොඳම ඇදුම { $best }
        [one] { $played } එක ඇටයක් අහිමි කර අනෙකාට ස්ථිර ජයක් දුන්නා; හොඳම ඇදුම { $best }
       *[other] { $played } ඇට { $seeds }ක් අහිමි කර අනෙකාට ස්ථිර ජයක් දුන්නා; හොඳම ඇදුම { $best }
    }
loss-sow-misses-win = { $seeds ->
        [0] { $played } නිසා ස්ථිර ජයක් මඟහැරුණා; හොඳම ඇදුම { $best }
        [one] { $played } නිසා එක ඇටයක් සහ ස්ථිර ජයක් අහිමි වුණා; හොඳම ඇදුම { $best }
       *[other] { $played } නිසා ඇට { $seeds }ක් සහ ස්ථිර ජයක් අහිමි වුණා; හොඳම ඇදුම { $best }
    }
loss-sow-greed-loses = { $seeds ->
        [1] { $played } අනෙකාට ස්ථිර ජයක් දුන්නා; එක ඇටයක් අඩු වුවත් හොඳම ඇදුම { $best }
       *[other] { $played } අනෙකාට ස්ථිර ජයක් දුන්නා; ඇට { $seeds }ක් අඩු වුවත් හොඳම ඇදුම { $best }
    }
loss-sow-greed-misses-win = { $seeds ->
        [1] { $played } නිසා ස්ථිර ජයක් මඟහැරුණා; එක ඇටයක් අඩු වුවත් හොඳම ඇදුම { $best }
       *[other] { $played } නිසා ස්ථිර ජයක් මඟහැරුණා; ඇට { $seeds }ක් අඩු වුවත් හොඳම ඇදුම { $best }
    }
loss-sow-wins-later = { $seeds ->
        [1] { $played } ද දිනනවා; එක ඇටයක් අඩු වුවත් { $best } ඉක්මනින් දිනනවා
       *[other] { $played } ද දිනනවා; ඇට { $seeds }ක් අඩු වුවත් { $best } ඉක්මනින් දිනනවා
    }
loss-sow-loses-sooner = { $seeds ->
        [1] හැම ඇදුමක්ම මෙන් { $played } ද පරදිනවා; එක ඇටයක් අඩු වුවත් { $best } වැඩි වේලාවක් ඔරොත්තු දෙනවා
       *[other] හැම ඇදුමක්ම මෙන් { $played } ද පරදිනවා; ඇට { $seeds }ක් අඩු වුවත් { $best } වැඩි වේලාවක් ඔරොත්තු දෙනවා
    }
