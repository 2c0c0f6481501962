import { GERMANIC } from './inflection-germanic.ts';
import { ROMANCE } from './inflection-romance.ts';
import { BALTO_SLAVIC } from './inflection-slavic.ts';
import type { InflectionData } from './inflection-types.ts';
import type { LanguageCode } from './languages.ts';

export const INFLECTION_DATA: Record<LanguageCode, InflectionData> = {
  ...GERMANIC,
  ...ROMANCE,
  ...BALTO_SLAVIC,
  ar: {
    noun: 'ة:ات,تان,تين,تها,ته,تهم [^ة]/:ات,ون,ين,ان,ا,ها,هم,ه',
    adjective: ':ة,ون,ين,ات,ا',
    prefixes: 'ال وال و بال لل لل>ال ب ل ك ف كال فال وب ول وبال ولل',
    article: 'ال',
    // The commonest broken plurals. The lexicon lists others.
    patterns: [
      [/^ا(\p{L}{2})ا(\p{L})$/u, '$1$2'],
      [/^(\p{L}{2})[وا](\p{L})$/u, '$1$2'],
      [/^(\p{L})وا(\p{L}{2})$/u, '$1ا$2'],
      [/^(\p{L})وا(\p{L}{2})$/u, '$1ا$2ة'],
      [/^(\p{L}{2})ائ(\p{L})$/u, '$1ي$2ة'],
      [/^(\p{L}{2})ا(\p{L}{2})$/u, '$1$2'],
      [/^(\p{L}{2})ا(\p{L}{2})$/u, '$1$2ة'],
      [/^(\p{L}{2})ا(\p{L})ي(\p{L})$/u, '$1$2و$3'],
      [/^(\p{L}{2})ا(\p{L})ي(\p{L})$/u, '$1$2ا$3'],
      [/^(\p{L}{2})(\p{L})اء$/u, '$1ي$2'],
    ],
    head: 'first',
    shortest: 2,
  },
  bn: {
    noun: ':গুলো,গুলি,রা,টি,টা,দের,েরা',
    particles: 'ের র কে ে তে য় য়ের ও ই',
    shortest: 2,
  },
  el: {
    mutations: 'ά:α έ:ε ή:η ί:ι ό:ο ύ:υ ώ:ω',
    noun: `ος:οι,ου,ο,ων,ους,η,¨ών ός:οί,ού,ό,ών,ούς μα:ματα,ματος,¨μάτων ας:ες,α,ων,¨ών άς:άδες,ά,άδων ης:ες,η,¨ών ής:ές,ή,ών
      έας:είς,έα,έων α:ες,ας,ων,¨ών ά:ές,άς,ών η:ες,ης,εις,εων,¨ών ή:ές,ής,ών ο:α,ου,ων ό:ά,ού,ών ι:ια,¨ιού,¨ιών ί:ιά,ιού,ιών`,
    adjective: 'ος:οι,η,α,ο,ες,ου,ης,ας,ων,ους ός:οί,ή,ά,ό,ές,ού,ής,ών,ούς ή:ές,ής,ών ό:ά,ού,ών η:ες,ης ο:α,ου',
  },
  et: {
    letters: [{ V: 'a e i u' }, { S: 'kk pp tt ss k p t', W: 'k p t s g b d' }],
    noun: `ne:sed,se,st,si,ste [aeiou]/:d,t,de,sid,te,id [^aeiou]/:Vd,V,Vt,Vde,Vte,Vid S:WVd,WV s:d,,st,ste`,
    particles: 's st l le lt ga ks sse ta na',
  },
  fa: { noun: ':ها,_ها,های,_های,ان,ات,ی,هایی,_هایی ه:گان,ه_ای,ه_ی,ات [او]/:یان,یی', head: 'first', shortest: 2 },
  fi: {
    letters: [
      { A: 'a ä', O: 'o ö' },
      { V: 'a e i o u y ä ö' },
      { S: 'kk pp tt k p t nk mp lt nt rt', W: 'k p t ∅ v d ng mm ll nn rr' },
    ],
    noun: `nen:set,sen,stA,siA,sten,sessA,sestA,sellA,selle,seen,sissA,sistA,sillA,sille,siin,seksi,senA
      SV:WVt,WVn,WVssA,WVstA,WVllA,WVlle,WVltA,WVksi Si:Wet,Wen,WessA,WestA,WellA,WeissA,WeistA,WeillA SA:WOitA,WOissA,WOistA,WOillA,WissA,WistA
      si:det,den,ttA,siA,sien,dessA,destA,dellA,teen
      [aeiouyäö]/:t,n,A,ssA,stA,llA,lle,ltA,ksi,nA,tA,jA,jen,itA,iden,issA,istA,illA,ille,ihin V:VVn
      A:iA,OjA,OitA,ien,Ojen,Oiden,issA,istA,illA,ille,OissA,OistA,OillA,Oille,iin,Oihin
      i:et,en,ejA,iA,ien,eA,tA,essA,estA,ellA,elle,een,eitA,eiden,eissA,eistA,eillA,eille,eihin
      e:eet,een,ettA,eitA,eiden,eessA,eestA,eellA,eissA,eistA We:Seet,Seen,SeitA,Seiden,SeessA,SeistA
      Vs:VVt,VVn,VstA,VitA,Viden,VVssA,VVstA WAs:SAAt,SAAn,SAitA,SAiden s:kset,ksen,ksiA,sten,ksessA,ksestA,ksellA,ksissA,ksistA,den,det,ttA
      in:imet,imen,intA,imiA,inten,imien,imessA,imellA,imistA`,
    particles: 'kin kAAn',
  },
  he: {
    noun: 'ה:ות,ים,ת,י,תו,תה,תם ית:יות ות:ויות,יות ת:ות,אות י/:ם,ים,ות [^ה]/:ים,ות,י,יים,יו,יה,יהם',
    adjective: 'ה:ים,ות י/:ת,ם,ים,ות :ים,ה,ות,ת',
    prefixes: 'ה ו וה ב ל מ כ ש וב ול ומ מה שה שב של וכ ומה',
    article: 'ה',
    finals: 'כ:ך מ:ם נ:ן פ:ף צ:ץ',
    head: 'first',
    shortest: 2,
  },
  hi: {
    noun: 'ा:े,ों,ाएँ,ाएं,ाओं ी:ियाँ,ियां,ियों ि/:याँ,यां,यों ू:ुओं,ुएँ ु/:ओं,एँ,एं िया:ियाँ,ियों [^ािीुू]/:ें,ों',
    adjective: 'ा:े,ी',
    shortest: 2,
  },
  hu: {
    letters: [
      { A: 'a e', O: 'ó ő' },
      { V: 'o e ö a' },
      { L: 'á é', S: 'a e' },
      { D: 'b c d f g h j k l m n p r s t v z' },
    ],
    mutations: 'á:a é:e í:i ú:u ű:ü',
    noun: `S:Lk,Lt,Lkat,Lket,LvAl,LbAn,LbOl,LnAk,LrA,LrOl,Ln,LjA,Li,LbA,LtOl,Lhoz,Lhez,Lként
      [iíóőuúüű]/:k,t,kAt,vAl,jA,i,n [^aáeéiíóőuúüű]/:Vk,Vt,t,VkAt,A,Ai,jA,Vn,¨Ak,¨At,¨AkAt D:DDAl om:mok,mot,mak,mat em:mek,met`,
    particles: 'bAn nAk bOl rA rOl bA tOl kAl hoz hez höz nál nél ként ért ig',
    shortest: 2,
  },
  hy: {
    noun: ':ներ,եր,ի,ների,երի,ով,ից,ում,ներով,ներից,ներում,երով,երից,երում ություն:ության,ությամբ ի:ու,ով,ուց [աո]/:յի,յով,յից',
    particles: 'ը ն',
    // An unstressed ի or ու drops out before an ending.
    patterns: [
      [/^(.+)(.)(?:եր|երի|ի|ով|ից)$/u, '$1ի$2'],
      [/^(.+)(.)(?:եր|երի|ի|ով|ից)$/u, '$1ու$2'],
      [/^(.+)(..)(?:եր|երի|ի|ով|ից)$/u, '$1ի$2'],
    ],
    shortest: 2,
  },
  id: { particles: 'nya', patterns: [[/^(.+) \1$/, '$1']], head: 'first' },
  ja: {
    letters: [
      {
        U: 'う く ぐ す つ ぬ ぶ む る る',
        I: 'い き ぎ し ち に び み り ∅',
        A: 'わ か が さ た な ば ま ら ∅',
        T: 'った いた いだ した った んだ んだ んだ った た',
        E: 'って いて いで して って んで んで んで って て',
      },
    ],
    verb: 'U:Iます,Iました,Aない,T,E,Eいる する:します,しました,しない,した,して,している',
    adjective: 'い:かった,くない,くて',
    particles: 'たち 達',
    shortest: 1,
  },
  ka: {
    noun: `ი:ები,ის,ს,ით,მა,ად,ების,ებს,ებით,ებმა,ში,ზე,ებში,ებზე,თან,იდან ა:ები,ის,ას,ით,ამ,ად,ების,ებს,აში,აზე
      ე:ეები,ის,ეს,ით,ემ,ეების,ეში,ეზე [ოუ]/:ები,ს,თი,მ,ების,ებს,ში,ზე ალი:ლები,ლის,ლით ელი:ლები,ლის,ლით არი:რები,რის,რით`,
    particles: 'ც ა',
  },
  kk: {
    letters: [{ A: 'а е', I: 'ы і', Q: 'қ к', G: 'ғ г' }],
    noun: '[аеыіоөұүуийр]/:лAр,лAрI,сI [лмнңжз]/:дAр,дAрI,I [пфкқтсшчхцбвгд]/:тAр,тAрI,I [руй]/:I Q:GI п:бI',
    particles: 'нIң дIң тIң нI дI тI GA QA дA тA дAн тAн нAн мен бен пен н нA ндA',
    shortest: 2,
  },
  ko: {
    noun: ':들',
    verb: '다:어요,아요,었다,았다,는다,습니다 하다:해요,했다,한다,합니다',
    particles:
      '와 과 을 를 은 는 이 가 의 에 도 나 이나 로 으로 에서 에게 만 랑 이랑 처럼 부터 까지 보다 에는 에서는 에도 이다 이며 와는 과는 로는 으로는 와의 과의',
    shortest: 1,
  },
  th: {},
  tr: {
    letters: [
      { V: '[aıâ] [ou] [ei] [öü]', A: 'a a e e', I: 'ı u i ü', J: 'ı ı i i' },
      { K: 'k p t ç nk', G: 'ğ b d c ng' },
    ],
    noun: `V[^aeıioöuü]*/:lAr,lArJ,lArJn,lArA,lArdA,lArdAn,lArlA,lArJnJ,lArJnJn,lArJnA,lArJndA,lArJndAn,lArdJr
      V/:sI,yI,nIn,yA,dA,dAn,ylA,sInI,sInIn,sInA,sIndA,sIndAn,dIr V[^aeıioöuü]*/K:GI,GIn,GA,GInI,GInIn,GIndA
      V[^aeıioöuü]+/:I,In,A,dA,tA,dAn,tAn,lA,InI,InIn,InA,IndA,IndAn,dIr,tIr [ıiuü]/:nI,nA,ndA,ndAn al/:ler,i,in,leri`,
    patterns: [
      [/^(.{2,})'\p{L}+$/u, '$1'],
      [/^(.+ .+)l[ae]r([ıi])$/, '$1$2'],
      [/^(.+ .+)l[ae]r([ıi])$/, '$1s$2'],
    ],
    shortest: 2,
  },
  ur: { noun: 'ا:ے,وں,ائیں,اؤں ہ:ے,وں,ات ی/:اں,وں [^اہی]/:یں,وں,ات', adjective: 'ا:ے,ی', shortest: 2 },
  vi: {},
  zh: { noun: ':们', shortest: 1 },
};
