### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] एक कमांड चलाई
       *[other] { $count } कमांड चलाईं
    }
    .progressive-count = { $count ->
        [one] एक कमांड चला रहा है
       *[other] { $count } कमांड चला रहा है
    }
    .attempt-count = { $count ->
        [one] एक कमांड चलाने की कोशिश की
       *[other] { $count } कमांड चलाने की कोशिश की
    }

create =
    .past-single = { $name } बनाई
    .past-count = { $count ->
        [one] एक फ़ाइल बनाई
       *[other] { $count } फ़ाइलें बनाईं
    }
    .past-list = { $name } बनाईं
    .progressive-single = { $name } बना रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल बना रहा है
       *[other] { $count } फ़ाइलें बना रहा है
    }
    .progressive-list = { $name } बना रहा है
    .attempt-single = { $name } बनाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल बनाने की कोशिश की
       *[other] { $count } फ़ाइलें बनाने की कोशिश की
    }
    .attempt-list = { $name } बनाने की कोशिश की

edit =
    .past-single = { $name } संपादित की
    .past-count = { $count ->
        [one] एक फ़ाइल संपादित की
       *[other] { $count } फ़ाइलें संपादित कीं
    }
    .past-list = { $name } संपादित कीं
    .progressive-single = { $name } संपादित कर रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल संपादित कर रहा है
       *[other] { $count } फ़ाइलें संपादित कर रहा है
    }
    .progressive-list = { $name } संपादित कर रहा है
    .attempt-single = { $name } संपादित करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल संपादित करने की कोशिश की
       *[other] { $count } फ़ाइलें संपादित करने की कोशिश की
    }
    .attempt-list = { $name } संपादित करने की कोशिश की

delete =
    .past-single = { $name } मिटाई
    .past-count = { $count ->
        [one] एक फ़ाइल मिटाई
       *[other] { $count } फ़ाइलें मिटाईं
    }
    .past-list = { $name } मिटाईं
    .progressive-single = { $name } मिटा रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल मिटा रहा है
       *[other] { $count } फ़ाइलें मिटा रहा है
    }
    .progressive-list = { $name } मिटा रहा है
    .attempt-single = { $name } मिटाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल मिटाने की कोशिश की
       *[other] { $count } फ़ाइलें मिटाने की कोशिश की
    }
    .attempt-list = { $name } मिटाने की कोशिश की

read =
    .past-single = { $name } पढ़ी
    .past-count = { $count ->
        [one] एक फ़ाइल पढ़ी
       *[other] { $count } फ़ाइलें पढ़ीं
    }
    .past-list = { $name } पढ़ीं
    .progressive-single = { $name } पढ़ रहा है
    .progressive-count = { $count ->
        [one] एक फ़ाइल पढ़ रहा है
       *[other] { $count } फ़ाइलें पढ़ रहा है
    }
    .progressive-list = { $name } पढ़ रहा है
    .attempt-single = { $name } पढ़ने की कोशिश की
    .attempt-count = { $count ->
        [one] एक फ़ाइल पढ़ने की कोशिश की
       *[other] { $count } फ़ाइलें पढ़ने की कोशिश की
    }
    .attempt-list = { $name } पढ़ने की कोशिश की

list =
    .past-count = { $count ->
        [one] एक फ़ोल्डर देखा
       *[other] { $count } फ़ोल्डर देखे
    }
    .progressive-count = { $count ->
        [one] एक फ़ोल्डर देख रहा है
       *[other] { $count } फ़ोल्डर देख रहा है
    }
    .attempt-count = { $count ->
        [one] एक फ़ोल्डर देखने की कोशिश की
       *[other] { $count } फ़ोल्डर देखने की कोशिश की
    }

search =
    .past-single = “{ $name }” खोजा
    .past-count = { $count ->
        [one] एक बार खोजा
       *[other] { $count } बार खोजा
    }
    .progressive-single = “{ $name }” खोज रहा है
    .progressive-count = { $count ->
        [one] खोज रहा है
       *[other] { $count } खोजें कर रहा है
    }
    .attempt-single = “{ $name }” खोजने की कोशिश की
    .attempt-count = { $count ->
        [one] एक बार खोजने की कोशिश की
       *[other] { $count } बार खोजने की कोशिश की
    }

web-search =
    .past-count = { $count ->
        [one] वेब पर खोजा
       *[other] वेब पर { $count } बार खोजा
    }
    .progressive-count = वेब पर खोज रहा है
    .attempt-count = { $count ->
        [one] वेब पर खोजने की कोशिश की
       *[other] वेब पर { $count } बार खोजने की कोशिश की
    }

fetch =
    .past-single = { $name } लोड किया
    .past-count = { $count ->
        [one] एक पेज लोड किया
       *[other] { $count } पेज लोड किए
    }
    .progressive-single = { $name } लोड कर रहा है
    .progressive-count = { $count ->
        [one] एक पेज लोड कर रहा है
       *[other] { $count } पेज लोड कर रहा है
    }
    .attempt-single = { $name } लोड करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक पेज लोड करने की कोशिश की
       *[other] { $count } पेज लोड करने की कोशिश की
    }

browser =
    .past-count = ब्राउज़र चलाया
    .progressive-count = ब्राउज़र चला रहा है
    .attempt-count = ब्राउज़र चलाने की कोशिश की

agent =
    .past-single = सब-एजेंट { $name } चलाया
    .past-count = { $count ->
        [one] एक सब-एजेंट चलाया
       *[other] { $count } सब-एजेंट चलाए
    }
    .progressive-single = सब-एजेंट { $name } चला रहा है
    .progressive-count = { $count ->
        [one] एक सब-एजेंट चला रहा है
       *[other] { $count } सब-एजेंट चला रहा है
    }
    .attempt-single = सब-एजेंट { $name } चलाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक सब-एजेंट चलाने की कोशिश की
       *[other] { $count } सब-एजेंट चलाने की कोशिश की
    }

image-generate =
    .past-count = { $count ->
        [one] एक छवि बनाई
       *[other] { $count } छवियाँ बनाईं
    }
    .progressive-count = { $count ->
        [one] एक छवि बना रहा है
       *[other] { $count } छवियाँ बना रहा है
    }
    .attempt-count = { $count ->
        [one] एक छवि बनाने की कोशिश की
       *[other] { $count } छवियाँ बनाने की कोशिश की
    }

image-analyze =
    .past-count = { $count ->
        [one] एक छवि का विश्लेषण किया
       *[other] { $count } छवियों का विश्लेषण किया
    }
    .progressive-count = { $count ->
        [one] एक छवि का विश्लेषण कर रहा है
       *[other] { $count } छवियों का विश्लेषण कर रहा है
    }
    .attempt-count = { $count ->
        [one] एक छवि का विश्लेषण करने की कोशिश की
       *[other] { $count } छवियों का विश्लेषण करने की कोशिश की
    }

todo =
    .past-count = कामों की सूची अपडेट की
    .progressive-count = कामों की सूची अपडेट कर रहा है
    .attempt-count = कामों की सूची अपडेट करने की कोशिश की

ask =
    .past-count = { $count ->
        [one] एक सवाल पूछा
       *[other] { $count } सवाल पूछे
    }
    .progressive-count = { $count ->
        [one] एक सवाल पूछ रहा है
       *[other] { $count } सवाल पूछ रहा है
    }
    .attempt-count = { $count ->
        [one] एक सवाल पूछने की कोशिश की
       *[other] { $count } सवाल पूछने की कोशिश की
    }

memory =
    .past-count = मेमोरी का इस्तेमाल किया
    .progressive-count = मेमोरी का इस्तेमाल कर रहा है
    .attempt-count = मेमोरी का इस्तेमाल करने की कोशिश की

program =
    .past-single = प्रोग्राम { $name } चलाया
    .past-count = { $count ->
        [one] एक प्रोग्राम चलाया
       *[other] { $count } प्रोग्राम चलाए
    }
    .progressive-single = प्रोग्राम { $name } चला रहा है
    .progressive-count = { $count ->
        [one] एक प्रोग्राम चला रहा है
       *[other] { $count } प्रोग्राम चला रहा है
    }
    .attempt-single = प्रोग्राम { $name } चलाने की कोशिश की
    .attempt-count = { $count ->
        [one] एक प्रोग्राम चलाने की कोशिश की
       *[other] { $count } प्रोग्राम चलाने की कोशिश की
    }

skill =
    .past-single = स्किल { $name } का इस्तेमाल किया
    .past-count = { $count ->
        [one] एक स्किल का इस्तेमाल किया
       *[other] { $count } स्किल का इस्तेमाल किया
    }
    .progressive-single = स्किल { $name } का इस्तेमाल कर रहा है
    .progressive-count = { $count ->
        [one] एक स्किल का इस्तेमाल कर रहा है
       *[other] { $count } स्किल का इस्तेमाल कर रहा है
    }
    .attempt-single = स्किल { $name } का इस्तेमाल करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक स्किल का इस्तेमाल करने की कोशिश की
       *[other] { $count } स्किल का इस्तेमाल करने की कोशिश की
    }

other =
    .past-single = { $name } का इस्तेमाल किया
    .past-count = { $count ->
        [one] एक टूल का इस्तेमाल किया
       *[other] { $count } टूल का इस्तेमाल किया
    }
    .progressive-single = { $name } का इस्तेमाल कर रहा है
    .progressive-count = { $count ->
        [one] एक टूल का इस्तेमाल कर रहा है
       *[other] { $count } टूल का इस्तेमाल कर रहा है
    }
    .past-repeated = { $count ->
        [one] { $name } का एक बार इस्तेमाल किया
       *[other] { $name } का { $count } बार इस्तेमाल किया
    }
    .past-pair = { $first } और { $second } का इस्तेमाल किया
    .attempt-single = { $name } का इस्तेमाल करने की कोशिश की
    .attempt-count = { $count ->
        [one] एक टूल का इस्तेमाल करने की कोशिश की
       *[other] { $count } टूल का इस्तेमाल करने की कोशिश की
    }

shell-test =
    .past-count = टेस्ट चलाए
    .progressive-count = टेस्ट चला रहा है
    .attempt-count = टेस्ट चलाने की कोशिश की

shell-build =
    .past-count = बिल्ड चलाया
    .progressive-count = बिल्ड चला रहा है
    .attempt-count = बिल्ड चलाने की कोशिश की

shell-check =
    .past-count = जाँचें चलाईं
    .progressive-count = जाँचें चला रहा है
    .attempt-count = जाँचें चलाने की कोशिश की

shell-format =
    .past-count = फ़ॉर्मैटर चलाया
    .progressive-count = फ़ॉर्मैटर चला रहा है
    .attempt-count = फ़ॉर्मैटर चलाने की कोशिश की

shell-install =
    .past-count = पैकेज इंस्टॉल किए
    .progressive-count = पैकेज इंस्टॉल कर रहा है
    .attempt-count = पैकेज इंस्टॉल करने की कोशिश की

shell-git =
    .past-count = रिपॉज़िटरी देखी
    .progressive-count = रिपॉज़िटरी देख रहा है
    .attempt-count = रिपॉज़िटरी देखने की कोशिश की

shell-commit =
    .past-count = बदलाव कमिट किए
    .progressive-count = बदलाव कमिट कर रहा है
    .attempt-count = बदलाव कमिट करने की कोशिश की

shell-push =
    .past-count = बदलाव पुश किए
    .progressive-count = बदलाव पुश कर रहा है
    .attempt-count = बदलाव पुश करने की कोशिश की

tool-search =
    .past-count = टूल खोजे
    .progressive-count = टूल खोज रहा है
    .attempt-count = टूल खोजने की कोशिश की

mcp-resource =
    .past-count = MCP संसाधन देखे
    .progressive-count = MCP संसाधन देख रहा है
    .attempt-count = MCP संसाधन देखने की कोशिश की

plan-enter =
    .past-count = योजना मोड चालू किया
    .progressive-count = योजना मोड चालू कर रहा है
    .attempt-count = योजना मोड चालू करने की कोशिश की

plan-exit =
    .past-count = योजना पेश की
    .progressive-count = योजना पेश कर रहा है
    .attempt-count = योजना पेश करने की कोशिश की

todo-read =
    .past-count = कामों की सूची देखी
    .progressive-count = कामों की सूची देख रहा है
    .attempt-count = कामों की सूची देखने की कोशिश की

command-wait =
    .past-count = एक कमांड का इंतज़ार किया
    .progressive-count = एक कमांड का इंतज़ार कर रहा है
    .attempt-count = एक कमांड का इंतज़ार करने की कोशिश की

agent-wait =
    .past-count = एक सब-एजेंट का इंतज़ार किया
    .progressive-count = एक सब-एजेंट का इंतज़ार कर रहा है
    .attempt-count = एक सब-एजेंट का इंतज़ार करने की कोशिश की

agent-start =
    .past-single = सब-एजेंट { $name } शुरू किया
    .past-count = { $count ->
        [one] एक सब-एजेंट शुरू किया
       *[other] { $count } सब-एजेंट शुरू किए
    }

file-write =
    .past-count = फ़ाइलें लिखीं
    .progressive-count = फ़ाइलें लिख रहा है
    .attempt-count = फ़ाइलें लिखने की कोशिश की

file-move =
    .past-count = फ़ाइलें मूव कीं
    .progressive-count = फ़ाइलें मूव कर रहा है
    .attempt-count = फ़ाइलें मूव करने की कोशिश की

file-remove =
    .past-count = फ़ाइलें डिलीट कीं
    .progressive-count = फ़ाइलें डिलीट कर रहा है
    .attempt-count = फ़ाइलें डिलीट करने की कोशिश की

shell-branch =
    .past-count = ब्रांच पर काम किया
    .progressive-count = ब्रांच पर काम कर रहा है
    .attempt-count = ब्रांच पर काम करने की कोशिश की

shell-stash =
    .past-count = स्टैश पर काम किया
    .progressive-count = स्टैश पर काम कर रहा है
    .attempt-count = स्टैश पर काम करने की कोशिश की

issue-read =
    .past-count = इश्यू देखे
    .progressive-count = इश्यू देख रहा है
    .attempt-count = इश्यू देखने की कोशिश की

issue-open =
    .past-count = { $count ->
        [one] एक इश्यू खोला
       *[other] { $count } इश्यू खोले
    }
    .progressive-count = { $count ->
        [one] एक इश्यू खोल रहा है
       *[other] { $count } इश्यू खोल रहा है
    }
    .attempt-count = { $count ->
        [one] एक इश्यू खोलने की कोशिश की
       *[other] { $count } इश्यू खोलने की कोशिश की
    }

issue-update =
    .past-count = इश्यू अपडेट किए
    .progressive-count = इश्यू अपडेट कर रहा है
    .attempt-count = इश्यू अपडेट करने की कोशिश की

pr-read =
    .past-count = पुल रिक्वेस्ट देखीं
    .progressive-count = पुल रिक्वेस्ट देख रहा है
    .attempt-count = पुल रिक्वेस्ट देखने की कोशिश की

pr-open =
    .past-count = { $count ->
        [one] एक पुल रिक्वेस्ट खोली
       *[other] { $count } पुल रिक्वेस्ट खोलीं
    }
    .progressive-count = { $count ->
        [one] एक पुल रिक्वेस्ट खोल रहा है
       *[other] { $count } पुल रिक्वेस्ट खोल रहा है
    }
    .attempt-count = { $count ->
        [one] एक पुल रिक्वेस्ट खोलने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट खोलने की कोशिश की
    }

pr-update =
    .past-count = पुल रिक्वेस्ट अपडेट कीं
    .progressive-count = पुल रिक्वेस्ट अपडेट कर रहा है
    .attempt-count = पुल रिक्वेस्ट अपडेट करने की कोशिश की

pr-review =
    .past-count = पुल रिक्वेस्ट रिव्यू कीं
    .progressive-count = पुल रिक्वेस्ट रिव्यू कर रहा है
    .attempt-count = पुल रिक्वेस्ट रिव्यू करने की कोशिश की

pr-merge =
    .past-count = { $count ->
        [one] एक पुल रिक्वेस्ट मर्ज की
       *[other] { $count } पुल रिक्वेस्ट मर्ज कीं
    }
    .progressive-count = { $count ->
        [one] एक पुल रिक्वेस्ट मर्ज कर रहा है
       *[other] { $count } पुल रिक्वेस्ट मर्ज कर रहा है
    }
    .attempt-count = { $count ->
        [one] एक पुल रिक्वेस्ट मर्ज करने की कोशिश की
       *[other] { $count } पुल रिक्वेस्ट मर्ज करने की कोशिश की
    }

comment =
    .past-count = टिप्पणी की
    .progressive-count = टिप्पणी कर रहा है
    .attempt-count = टिप्पणी करने की कोशिश की

ci-check =
    .past-count = CI की स्थिति देखी
    .progressive-count = CI की स्थिति देख रहा है
    .attempt-count = CI की स्थिति देखने की कोशिश की

repo-read =
    .past-count = रिपॉज़िटरी देखी
    .progressive-count = रिपॉज़िटरी देख रहा है
    .attempt-count = रिपॉज़िटरी देखने की कोशिश की

page-read =
    .past-count = पेज देखे
    .progressive-count = पेज देख रहा है
    .attempt-count = पेज देखने की कोशिश की

page-update =
    .past-count = पेज अपडेट किए
    .progressive-count = पेज अपडेट कर रहा है
    .attempt-count = पेज अपडेट करने की कोशिश की

message-read =
    .past-count = संदेश देखे
    .progressive-count = संदेश देख रहा है
    .attempt-count = संदेश देखने की कोशिश की

message-send =
    .past-count = { $count ->
        [one] एक संदेश भेजा
       *[other] { $count } संदेश भेजे
    }
    .progressive-count = { $count ->
        [one] एक संदेश भेज रहा है
       *[other] { $count } संदेश भेज रहा है
    }
    .attempt-count = { $count ->
        [one] एक संदेश भेजने की कोशिश की
       *[other] { $count } संदेश भेजने की कोशिश की
    }

email-read =
    .past-count = ईमेल देखे
    .progressive-count = ईमेल देख रहा है
    .attempt-count = ईमेल देखने की कोशिश की

email-send =
    .past-count = { $count ->
        [one] एक ईमेल भेजा
       *[other] { $count } ईमेल भेजे
    }
    .progressive-count = { $count ->
        [one] एक ईमेल भेज रहा है
       *[other] { $count } ईमेल भेज रहा है
    }
    .attempt-count = { $count ->
        [one] एक ईमेल भेजने की कोशिश की
       *[other] { $count } ईमेल भेजने की कोशिश की
    }

database =
    .past-count = डेटाबेस पर क्वेरी की
    .progressive-count = डेटाबेस पर क्वेरी कर रहा है
    .attempt-count = डेटाबेस पर क्वेरी करने की कोशिश की

docs-lookup =
    .past-count = दस्तावेज़ देखे
    .progressive-count = दस्तावेज़ देख रहा है
    .attempt-count = दस्तावेज़ देखने की कोशिश की

app-operate =
    .past-count = ऐप पर काम किया
    .progressive-count = ऐप पर काम कर रहा है
    .attempt-count = ऐप पर काम करने की कोशिश की

line-thought = सोचा
line-thinking = सोच रहा है
line-empty = निष्पादन
# (invariant)
line-failed = { $count } विफल
# (invariant)
line-cancelled = { $count } रद्द
# (invariant)
line-waiting = { $count } मंज़ूरी के इंतज़ार में
line-waiting-alone = मंज़ूरी का इंतज़ार
# (invariant)
line-allowed = { $count } को अनुमति मिली
line-allowed-alone = अनुमति मिली, शुरू नहीं हुआ
# (invariant)
line-more = +{ $count } और
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } और { $second }
names-end = { $first } और { $last }
names-separator = { ", " }
duration-seconds = { $seconds } से॰
duration-minutes = { $minutes } मि॰ { $seconds } से॰
duration-hours = { $hours } घं॰ { $minutes } मि॰
