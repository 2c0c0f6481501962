import type { InflectionData } from './inflection-types.ts';

const CONSONANT = { C: '[^аеёиоуыэюяіїєьй]' };
const LATIN_CONSONANT = { C: '[^aeiouyáéěíóúůýąę]' };

/** In Latin letters, as Serbian's keys are. */
const SERBO_CROATIAN: InflectionData = {
  letters: [LATIN_CONSONANT, { K: 'k g h', S: 'c z s' }, { N: 'c k r n nj lj m t' }],
  noun: `a:e,u,om,i,ama Ka:Si C/aN:Ni,Na,Nu,Nom,Nem,Ne,Nima C/ak:ci,cima K:Si,Sima ao:lovi,la,lu,lom,li
    [oe]/:m o:a,u,ima e:a,u,ima,ena,eta C/:i,a,e,u,om,ovi,ima,em,ova,ove,ovima,evi,eva,eve,evima`,
  adjective: `i:a,o,e,u,og,om,ih,im,oj,eg,em a:e,u,om,oj,ih,im o:a,og,om,im an:ni,na,no,ne,nu,nog,nom,nih,nim,noj
    C/:i,a,o,e,u,og,om,ih,im,oj`,
  shortest: 3,
};

export const BALTO_SLAVIC: Record<
  'be' | 'bg' | 'cs' | 'hr' | 'lt' | 'lv' | 'pl' | 'ru' | 'sk' | 'sl' | 'sr' | 'uk',
  InflectionData
> = {
  be: {
    letters: [CONSONANT, { K: 'к ц' }],
    noun: `а:ы,і,у,ай,е,аў,,амі,ам,ах,ой,ом я:і,ю,яй,ей,яў,ямі,ям,ях ь:і,я,ю,ем,ям,ёў,яў,ей,ямі,ях й:і,я,ю,ем,яў
      е:і,я,ю,ем,яў о:ы,а,у,ом,е ка:ак,цы,цэ [аое]/ў:вы,ва,ву,вам,воў аK:Kі,Kы,Kа,Kу,Kаў оK:Kі,Kа,Kу,Kом,Kоў
      C/:ы,і,а,аў,у,ам,е,амі,ах,ом,оў`,
    adjective: 'ы:ыя,ага,ых,ым,ая,ае,ай,ую,аму,ымі і:ія,ага,іх,ім,ая,ае,ай,ую,аму,імі ая:ыя,ія,ай,ую,ых,іх',
  },
  bg: {
    letters: [CONSONANT, { K: 'к г х', S: 'ц з с' }, { N: 'р л н ц к м' }],
    mutations: 'я:е',
    noun: `а:и,ата,ите я:и,ята,ите о:а,ото,ата ие:ия,ието,ията е:ета,ето,етата,а,ата й:и,я,ят,ите K:Sи,Sите
      ъN:Nи,Nите,Nа,Nът еN:Nи,Nите ин:и,ите C/:и,ове,ът,а,ите,овете,та,ят,я,¨ове,¨и`,
    adjective:
      'ен:ни,на,но,ният,ния,ната,ното,ните и:а,о,ят,ият,ия,ата,ото,ите а:и,ата,ите C/:и,а,о,ият,ия,ата,ото,ите',
  },
  cs: {
    letters: [LATIN_CONSONANT, { K: 'k h ch r', S: 'c z š ř' }, { N: 'k c s v n l t' }],
    mutations: 'ů:o',
    noun: `a:y,u,ou,ě,,ami,ám,ách,e Ka:Se ka:ek o:a,u,em,ě,,y,ům,ech,e ko:ek e:í,i,em,ích,emi,ím,ata,ete ě:í,i,ích,ěmi,ím
      í/:m,ch,mi um:a,u,em,í ismus:ismu,ismem C/eN:Ny,Ni,Nu,Na,Nů,Nem,Ne,Nům ek:ci,cích K:Si,Sích
      C/:y,i,e,u,a,ů,em,ě,ové,ovi,ům,ech,ích,í,¨y,¨u,¨ů,¨e,¨i,¨em`,
    adjective: 'ý:é,á,ého,ých,ým,ou,ém,ému,ými,í á:é,ou,ých,ým,ými é:á,ého,ém,ým í/:ho,ch,m,mu,mi',
  },
  hr: SERBO_CROATIAN,
  lt: {
    letters: [{ T: 't d', S: 'č dž' }],
    noun: `ias:iai,io,ią,ių,iu,ius as:ai,o,ą,ų,u,ui,us,ams,ais,e,uose Tis:Siai,Sio,Sių,Siu,Sius Tys:Siai,Sio,Sių
      is:iai,io,į,ių,iu,iui,ius,iams,iais,yje,ys,ies,imi,imis ys:iai,io,į,ių,iu,iui,ius,iams,iais,yje
      us:ūs,ai,aus,ų,umi,ui,uje a:os,ą,ų,ai,as,oms,omis,oje,ose Tė:Sių ė:ės,ę,ių,ei,es,e,ėms,ėmis,ėje,ėse uo:enys,ens,enį,enų`,
    adjective: 'as:i,a,os,o,ą,ų,us,u,ais is:iai,ė,ės,io,į,ių,ę us:ūs,i,ios,aus,ų,ią,ių',
  },
  lv: {
    letters: [{ T: 'l n c d t s z', S: 'ļ ņ č ž š š ž' }],
    noun: `Tis:Si,Sa,Su,Siem,Sus,Sos [eu]/ns:ņi,ņu,ņiem,ņus is:ji,ja,i,im,ī,ju,jiem us:i,u,um,ū [^iu]/s:i,a,u,am,ā,iem,us,os,is,ij,ī,īm,īs
      š:i,a,u,am,ā,iem,us,os a:as,u,ai,ā,ām,ās e:es,i,ei,ē,ēm,ēs,ju Te:Su`,
    adjective: 's:i,a,as,u,ais,ā,ie,ās,o,iem,ām,ajā š:i,a,as,u,ais,ā,ie,ās,o',
  },
  pl: {
    letters: [
      LATIN_CONSONANT,
      { K: 'k g r t d ł st', S: 'c dz rz ci dzi l ści' },
      { N: 'k c ł n r' },
      { J: 'ń ś ć ź', I: 'ni si ci zi' },
    ],
    mutations: 'ó:o ą:ę',
    noun: `a:y,i,ę,ą,,ami,e,ie,om,ach,owie Ka:Se ka:ek o:a,u,em,iem,,ie,ami,om,ach ko:ek e:a,u,em,ami,om,ach um:a,ów,ach,ami
      ę:ęta,ęcia,ąt J:Ie,Ia,I,Iem,Iu,Iami,Iów,Iach,Iom eN:Ni,Ny,Na,Nu,Nów,Niem,Nem,Ne,Nami,Nach,Nom
      ieN:Ny,Ne,Na,Nu,Nów,Nem,Nami ies:sy,sa,sów,sem,sami K:Se,Sy,S
      C/:y,i,e,a,u,ów,em,iem,ie,ami,om,ach,owi,owie,¨y,¨i,¨u,¨a,¨ów,¨e,¨em,¨ami`,
    verb: `ać:am,asz,amy,acie,ają [aiyu]/ć:ł,ła,ło,li,ły [iy]/ć:sz,my,cie ować:uję,ujesz,uje,ujemy,ują`,
    adjective:
      'y:e,a,ego,ych,ym,ej,ą,emu,ymi i:ie,a,iego,ich,im,iej,ą,iemu,imi a:e,ie,ej,iej,ą,ych,ich,ymi e:ego,ym,ych',
  },
  ru: {
    letters: [CONSONANT, { H: '[гкхжчшщ]' }, { S: '[^аеёиоуыэюяьйгкхжчшщ]' }, { N: 'к ц' }, { L: 'л р н т' }],
    noun: `H/а:и,у,ой,е,,ами,ам,ах,ей S/а:ы,у,ой,е,,ами,ам,ах,ей C/ка:ок,ек ька:ек йка:ек ия:ии,ию,ией,ий,иями,иям,иях
      мя:мена,мени,менем,мен,менами я:и,ю,ей,е,ь,ями,ям,ях,й C/ня:ен ья:ей ие:ия,ий,ию,ием,ии,иями,иям,иях
      о:а,и,у,ом,е,,ами,ам,ах,ья,ьев,ьями,ов ко:ок,ек е:я,а,ю,у,ем,ей,ями,ям,ях,ев
      ь:и,я,ей,ью,ем,ю,е,ями,ям,ях й:и,я,ев,ем,ю,е,ями,ям,ях ей:ьи,ья,ьев,ью,ьем C/ень:ни,ня,ней,нем,ню,не,нями
      енок:ята,ят,ятами онок:ата,ат,атами анин:ане,ан,анами янин:яне,ян,янами лец:льцы,льца,льцев,льцем яц:йцы,йца,йцев
      C/оN:Nи,Nы,Nа,Nов,Nом,Nу,Nе,Nами,Nам,Nах C/еN:Nы,Nи,Nа,Nов,Nев,Nом,Nем,Nу,Nе,Nами,Nам,Nах 
      (уг|пос|^р|^с)/оL:Lы,Lа,Lов,Lом,Lу,Lе (ор|ос|коз|кот|вет|ков|кост|уз|пеп|дят)/еL:Lы,Lа,Lов,Lом,Lу,Lе л/ев:ьвы,ьва,ьвов,ьвом
      H/:и,а,ов,ом,у,е,ами,ам,ах,ей,ем S/:ы,а,ов,ом,у,е,ами,ам,ах,ья,ьев,ьями,ев,ем
      ое:ые,ого,ых,ым,ому,ыми ый:ые,ого,ых,ым,ому,ыми ая:ые,ой,ую,ых`,
    verb: `[аяе]/ть:ю,ешь,ет,ете,ют [аяеиуы]/ть:л,ла,ло,ли ить:ю,ишь,ит,им,ите,ят овать:ую,ует,уем,уют ться:ется,ются,тся,лся,лась,лось,лись`,
    adjective: `ый:ые,ого,ых,ым,ая,ое,ой,ую,ому,ом,ыми ой:ые,ие,ого,ых,их,ым,им,ая,ое,ую,ому,ом,ыми,ими
      ий:ие,ого,их,им,ая,ое,ой,ую,ому,ом,ими,его,яя,ее,ей,юю,ему,ем ая:ые,ие,ой,ую,ых,их,ыми,ими,ей яя:ие,ей,юю,их
      ое:ые,ие,ого,ому,ом,ым,им,ых,их ые:ых,ым,ыми ие:их,им,ими`,
  },
  sk: {
    letters: [LATIN_CONSONANT, { N: 'k c s r l n' }],
    mutations: 'ô:o',
    noun: `a:y,u,ou,e,,ami,ám,ách,i,í,iam,iach ka:iek,ok o:á,a,u,om,e,,ami,ám,ách ie:ia,iu,ím,í,iami,iach e:ia,a,u,om,i,í
      um:á,a,u,om,í izmus:izmu,izmom oN:Ny,Nu,Na,Nov,Nom,Ne,Nami eN:Ny,Ne,Ni,Na,Nov,Nom,Nami k:ci ď:de,di ť:ti,te ň:ne,ni,ní
      C/:y,e,i,a,u,ov,om,mi,ami,och,ovi,ovia,ia,í,ou,¨y,¨a,¨ov`,
    adjective: 'ý:é,á,ého,ých,ým,ej,ú,ou,om,ému,ými,í y:e,a,eho,ych,ym,ej,u,ou,om á:é,ej,ú,ou,ých í:ie,ia,ieho,ích,ím',
  },
  sl: {
    letters: [LATIN_CONSONANT, { N: 'k c s r l n m' }],
    noun: `a:e,o,i,,ami,am,ah o:a,u,om,,ih,i e:a,u,em,,ih,i C/eN:Ni,Na,Nov,Nev,Ne,Nu,Nom,Nem,Nih ev:ve,vi,vijo r/:ji,ja,jev,ju,jem,je
      C/:i,a,ov,e,u,om,ih,ev,em,ovi,ove,jo`,
    adjective: 'i:a,o,e,ega,ih,im,em,imi en:ni,na,no,ne,nega,nih,nim,nem a:e,o,i,ih C/:i,a,o,e,ega,ih,im,em,imi',
  },
  sr: SERBO_CROATIAN,
  uk: {
    letters: [CONSONANT, { K: 'к г х', S: 'ц з с' }, { N: 'к л р н с' }],
    mutations: 'і:о і:е',
    noun: `а:и,і,у,ою,,ами,ам,ах,ею Kа:Sі C/ка:ок ія:ії,ію,ією,ій,іями,іях я:і,ю,ею,ь,ями,ям,ях,ів,ї,ята
      о:а,у,ом,і,,ами,ам,ах ко:ок е:я,ю,ем,і,ів,ями ець:ці,ця,ців,цем,цю,цями ість:ості,істю,остей
      ь:і,я,ів,ем,ю,ей,ями,ям,ях,¨і,¨я,¨ей й:ї,я,їв,єм,ю,ями C/оN:Nи,Nа,Nу,Nів,Nом,Nами C/еN:Nи,Nа,Nу,Nів,Nом,Nами
      C/:и,і,а,у,ів,ом,ами,ам,ах,ові,ем,я,¨и,¨а,¨у,¨ів,¨ом,¨і`,
    verb: `[аяі]/ти:ю,єш,є,ємо,єте,ють [аяіиу]/ти:в,ла,ло,ли ити:ить,имо,ите,ять увати:ую,ує,уємо,ують тися:ється,ються,вся,лася,лися`,
    adjective: 'ий:і,а,е,ого,их,им,ої,у,ою,ому,ій,ими ій:і,я,є,ього,іх,ім,ьої,ю а:і,ої,у,ою,ій,их е:і,ого,им,ому',
  },
};
