### Model-written; not reviewed by a native speaker.

## Calls

call-running = चल रहा है…
call-running-for = चल रहा है… ({ $time })
call-background = बैकग्राउंड में चल रहा है…
call-cancelled = रद्द किया गया
call-failed = विफल
call-exit-code = एग्ज़िट कोड { $code }
call-no-output = (कोई आउटपुट नहीं)
call-read-lines = { $count ->
    [one] { $count } पंक्ति पढ़ी
   *[other] { $count } पंक्तियाँ पढ़ीं
}
call-more-lines = { $count ->
    [one] … +{ $count } पंक्ति
   *[other] … +{ $count } पंक्तियाँ
}
call-cut = { $count ->
    [one] … { $count } और पंक्ति नहीं दिखाई गई
   *[other] … { $count } और पंक्तियाँ नहीं दिखाई गईं
}
title-fetch = पेज लोड
title-web-search = वेब खोज
title-quoted = “{ $text }”
title-folder = { $path } में
notice-retry = फिर से कोशिश की जा रही है
notice-compaction = बातचीत संक्षिप्त की गई
notice-rewind = बातचीत पिछले बिंदु पर लौटाई गई

## File changes

file-created = { $path } बनाई गई
file-updated = { $path } अपडेट की गई
file-deleted = { $path } मिटाई गई
file-to-create = { $path } बनाएँ
file-to-edit = { $path } संपादित करें
file-to-write = { $path } बनाएँ या बदलें
file-to-move = { $from } को { $path } पर ले जाएँ
file-to-delete = { $path } हटाएँ
file-binary = बाइनरी सामग्री नहीं दिखाई जाती
file-unavailable = कोई अंतर दर्ज नहीं हुआ

## Hints

hint-more = (खोलने के लिए Ctrl+O)
hint-expand = (खोलने के लिए क्लिक करें)
hint-collapse = (समेटने के लिए क्लिक करें)
hint-review = समीक्षा के लिए किसी फ़ाइल पर क्लिक करें
hint-diffs = Ctrl+O से अंतर दिखते हैं

## Results

result-image = (छवि)
result-audio = (ऑडियो)
result-binary = (बाइनरी सामग्री)
result-empty-directory = (खाली डायरेक्टरी)
git-untracked = ट्रैक नहीं की गई
git-modified = बदली गई
git-added = जोड़ी गई
git-deleted = मिटाई गई
git-renamed = नाम बदला गया
git-conflicted = टकराव में
git-clean = (कोई बदलाव नहीं)
message-to = { $name } को
message-delivered = पहुँच गया
message-undelivered = नहीं पहुँचा

## Merged read-only calls

run-patterns-past = { $count ->
    [one] { $count } पैटर्न खोजा
   *[other] { $count } पैटर्न खोजे
}
# (invariant)
run-patterns-progressive = { $count } पैटर्न खोज रहा है
run-files-past = { $count ->
    [one] { $count } फ़ाइल पढ़ी
   *[other] { $count } फ़ाइलें पढ़ीं
}
run-files-progressive = { $count ->
    [one] { $count } फ़ाइल पढ़ रहा है
   *[other] { $count } फ़ाइलें पढ़ रहा है
}
run-directories-past = { $count ->
    [one] { $count } डायरेक्टरी देखी
   *[other] { $count } डायरेक्टरी देखीं
}
# (invariant)
run-directories-progressive = { $count } डायरेक्टरी देख रहा है
run-commands-past = { $count ->
    [one] { $count } शेल कमांड चलाई
   *[other] { $count } शेल कमांड चलाईं
}
# (invariant)
run-commands-progressive = { $count } शेल कमांड चला रहा है
thought-for = { $time } तक सोचा
thinking-for = { $time } से सोच रहा है

## Time

duration-tenths = { $seconds }.{ $tenths } से॰
clock = { $hour12 }:{ $minute } { $period }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] { $count } फ़ाइल बदली
   *[other] { $count } फ़ाइलें बदलीं
}
turn-took = { $time } तक काम किया
turn-done-at = { $time } पर पूरा
turn-failed = विफल
turn-interrupted = रोका गया · इसके बजाय { $name } को क्या करना चाहिए?
turn-agent = एजेंट

## Words in place of glyphs

plain-prompt = आप:
plain-reply = एजेंट:
plain-thinking = विचार:
plain-call = कॉल
plain-result = नतीजा:
plain-notice = सूचना:
plain-task-pending = करना है:
plain-task-active = जारी:
plain-task-done = पूरा:

## The viewer

footer-transcript = alt+m समेटें · r समीक्षा · q बाहर निकलें
footer-tools = ctrl+o टूल कॉल खोलें
footer-help = ? शॉर्टकट
footer-detail = विस्तृत ट्रांसक्रिप्ट · ctrl+o बदलें · ↑↓ स्क्रॉल · v एडिटर में खोलें · ? शॉर्टकट
footer-review = बदलावों की समीक्षा · ↑↓ फ़ाइल · j k स्क्रॉल · esc वापस
footer-copied = कॉपी किया गया
footer-not-found = नहीं मिला: { $text }
keys-row = एक पंक्ति स्क्रॉल करें
keys-half-page = आधा पेज स्क्रॉल करें
keys-page = अगला और पिछला पेज
keys-ends = शुरुआत और अंत
keys-prompt = पिछला और अगला प्रॉम्प्ट
keys-search = खोजें, अगला और पिछला मिलान
keys-call = अगली और पिछली कॉल
keys-expand = कॉल खोलें या समेटें
keys-failure = अगली विफलता
keys-print = बंद करें और टर्मिनल में छापें
keys-edit = एडिटर में खोलें
keys-help = ये कुंजियाँ दिखाएँ या छिपाएँ
keys-close = बंद करें
review-next-edit = अगला बदलाव
review-nothing = कोई फ़ाइल नहीं बदली
footer-sessions = ↑↓ चुनें · Enter खोलें · / खोजें · q बाहर निकलें
footer-sessions-search = Esc खोज साफ़ करें

## Questions

question-other = कुछ और लिखें
question-keys = ↑↓ चुनें · Enter पुष्टि करें · Esc मना करें
question-keys-multiple = Space निशान लगाएँ · Enter पुष्टि करें · Esc मना करें
question-ask = कोई संख्या या अपना जवाब लिखें:
question-ask-multiple = अल्पविराम से अलग की गई संख्याएँ या अपना जवाब लिखें:
question-invalid = विकल्प { $text } मौजूद नहीं है।
approval-question = इसकी अनुमति दें?
approval-reason = मना करें और कारण बताएँ
approval-allow = अनुमति दें
approval-refuse = मना करें
approval-answer = जवाब दें

export-shortened = आकार की सीमा के कारण कुछ विवरण छोड़ दिए गए हैं।
export-cut = आकार की सीमा के कारण यहाँ बातचीत का कुछ हिस्सा छोड़ दिया गया है।

## Signs

clock-am = am
clock-pm = pm
